// Downloads the banks of one voice, in the order in which they are needed.

import { DownloadError, download, findKept } from "./download.js";
import { site } from "./site.js";

const RETRY_MS = 10_000;

export class Banks {
  /** The places in `site.banks` that are needed, most urgent first. @type {number[]} */
  #wanted = [];
  /** @type {number | null} */
  #awaited = null;
  #narrator = "";
  /** Whether each bank that has come is also kept for offline play. @type {Map<number, boolean>} */
  #arrived = new Map();
  /** @type {Set<number>} */
  #coming = new Set();
  /** @type {Map<number, DownloadError>} */
  #failed = new Map();
  #deliver;
  #onChange;

  /** @param {(place: number, bytes: Uint8Array<ArrayBuffer>) => void} deliver @param {() => void} onChange */
  constructor(deliver, onChange) {
    this.#deliver = deliver;
    this.#onChange = onChange;
    addEventListener("online", () => this.retry());
    setInterval(() => this.retry(), RETRY_MS);
  }

  /**
   * @param {{ locale: string, voice: string }} narrator
   * @param {number | null} awaited The bank that the game has stopped for.
   */
  want({ locale, voice }, awaited) {
    this.#awaited = awaited;
    if (this.#narrator !== `${locale} ${voice}`) {
      this.#narrator = `${locale} ${voice}`;
      this.#wanted = site.banks.flatMap((bank, place) =>
        !bank.locale || (bank.locale === locale && bank.gender === voice) ? [place] : [],
      );
      // What failed for another voice no longer matters, and is tried afresh if that is chosen.
      for (const place of this.#failed.keys()) {
        if (!this.#wanted.includes(place)) this.#failed.delete(place);
      }
      this.#onChange();
    }
    this.#goOn();
  }

  /** A bank counts as failed until it has come, so that the player is told only once. */
  retry() {
    const [first] = this.#failed.keys();
    const place = this.#awaited !== null && this.#failed.has(this.#awaited) ? this.#awaited : first;
    if (place !== undefined) this.#get(place);
  }

  get failures() {
    return this.#failed;
  }

  /** From 0 to 100. */
  get percent() {
    /** @param {number[]} places */
    const size = (places) => places.reduce((sum, place) => sum + site.banks[place].bytes, 0);
    const arrived = this.#wanted.filter((place) => this.#arrived.has(place));
    return Math.floor((100 * size(arrived)) / Math.max(size(this.#wanted), 1));
  }

  get areAllKept() {
    return this.#wanted.every((place) => this.#arrived.get(place));
  }

  /** One at a time, so that the most urgent has the whole connection. */
  #goOn() {
    /** @param {number} place */
    const isUntried = (place) => !this.#arrived.has(place) && !this.#failed.has(place);
    if (this.#awaited !== null && isUntried(this.#awaited)) return void this.#get(this.#awaited);
    const next = this.#wanted.find(isUntried);
    if (next !== undefined && this.#coming.size === 0) this.#get(next);
  }

  /** The game goes on in another voice if it has one, so it is given those that are kept. */
  async #bringOtherVoices() {
    for (const [place, bank] of site.banks.entries()) {
      if (this.#wanted.includes(place) || this.#arrived.has(place)) continue;
      const bytes = await findKept(bank);
      if (!bytes) continue;
      this.#arrived.set(place, true);
      this.#deliver(place, bytes);
    }
  }

  /** @param {number} place */
  async #get(place) {
    if (this.#coming.has(place)) return;
    this.#coming.add(place);
    let isMended = false;
    try {
      const { bytes, isKept } = await download(site.banks[place]);
      this.#deliver(place, bytes);
      this.#arrived.set(place, false);
      isKept.then((is) => this.#arrived.set(place, is)).then(this.#onChange);
      isMended = this.#failed.delete(place);
    } catch (error) {
      if (!(error instanceof DownloadError)) throw error;
      if (site.banks[place].locale) await this.#bringOtherVoices();
      // It goes to the back, so that one bad file does not keep the others from being tried again.
      this.#failed.delete(place);
      if (this.#wanted.includes(place)) this.#failed.set(place, error);
    }
    this.#coming.delete(place);
    this.#onChange();
    if (isMended) this.retry();
    this.#goOn();
  }
}
