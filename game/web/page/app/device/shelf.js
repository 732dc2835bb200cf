// The save and the settings in the browser's storage, which several tabs share.
//
// A tab holds a lock for as long as it is being played, and it writes only over what it has itself
// read or written. So a tab that was left in the background neither blocks a new one nor undoes it.

/** @import { Files, Storage, StoredFile } from "../protocol.js" */

const PREFIX = "echo-cavern/";
/** A tab that has just been hidden may take a moment to let go. */
const LOCK_PATIENCE_MS = 300;

/** @returns {Files | undefined} Nothing where the browser forbids storage. */
function readStored() {
  try {
    const own = Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX));
    return Object.fromEntries(own.map(([key, text]) => [key.slice(PREFIX.length), text]));
  } catch {
    return undefined;
  }
}

export class Shelf {
  /** What this tab last saw in the storage. @type {Files} */
  #known = {};
  /** What it could not write. That can still be played and exported. @type {Files} */
  #unwritten = {};
  /** @type {(() => void) | undefined} */
  #unlock;
  #isLockedOut = false;

  constructor() {
    this.catchUp();
  }

  get files() {
    return { ...this.#known, ...this.#unwritten };
  }

  /** Takes up what another tab has stored. Returns whether there was anything. */
  catchUp() {
    const stored = readStored() ?? {};
    if (!this.#isOvertakenBy(stored)) return false;
    this.#known = stored;
    this.#unwritten = {};
    return true;
  }

  /** Asks for the right to write. @returns {Promise<Storage>} */
  async claim() {
    if (!this.#unlock) this.#isLockedOut = !(await this.#lock());
    return this.#isLockedOut ? "taken" : readStored() ? "working" : "refused";
  }

  release() {
    this.#unlock?.();
    this.#unlock = undefined;
  }

  /** Writes in order, and stops at the first that fails. @param {StoredFile[]} files @returns {Storage} */
  write(files) {
    // A file that is written again keeps its place in the order.
    for (const { name, text } of files) this.#unwritten[name] = text;
    if (this.#isLockedOut || this.#isOvertakenBy(readStored() ?? {})) return "taken";
    try {
      for (const [name, text] of Object.entries(this.#unwritten)) {
        localStorage.setItem(PREFIX + name, text);
        this.#known[name] = text;
        delete this.#unwritten[name];
      }
      return "working";
    } catch {
      return "refused";
    }
  }

  /** Files that have been cleared away are nobody's progress. @param {Files} stored */
  #isOvertakenBy(stored) {
    return Object.entries(stored).some(([name, text]) => this.#known[name] !== text);
  }

  /** @returns {Promise<boolean>} */
  #lock() {
    return new Promise((resolve) => {
      const hold = () =>
        new Promise((unlock) => {
          this.#unlock = () => unlock(undefined);
          resolve(true);
        });
      const signal = AbortSignal.timeout(LOCK_PATIENCE_MS);
      // Where locks are refused, the check before each write is protection enough.
      navigator.locks.request(PREFIX, { signal }, hold).catch(() => resolve(!signal.aborted));
    });
  }
}
