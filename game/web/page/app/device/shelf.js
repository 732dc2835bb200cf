// The save and the settings in the browser's storage, which several tabs share.
//
// A tab holds a lock for as long as it is being played, and it writes only over what it has itself
// read or written. So a tab that was left in the background neither blocks a new one nor undoes it.

/** @import { Files, Storage, StoredFile } from "../protocol.js" */

const PREFIX = "echo-cavern/";
/** A tab that has just been hidden may take a moment to let go. */
const LOCK_PATIENCE_MS = 300;

/** @param {number} ms */
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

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
  /** What it could not write. That can still be played and exported. @type {Map<string, StoredFile>} */
  #unwritten = new Map();
  /** @type {(() => void) | undefined} */
  #unlock;
  /** @type {Promise<boolean> | undefined} */
  #locking;
  #isLockedOut = false;

  constructor() {
    this.catchUp();
  }

  get files() {
    const unwritten = [...this.#unwritten].map(([name, { text }]) => [name, text]);
    return /** @type {Files} */ ({ ...this.#known, ...Object.fromEntries(unwritten) });
  }

  /** Takes up what another tab has stored. Returns whether there was anything. */
  catchUp() {
    const stored = readStored() ?? {};
    if (!this.#isOvertakenBy(stored)) return false;
    this.#known = stored;
    this.#unwritten.clear();
    return true;
  }

  /** Asks for the right to write. @returns {Promise<Storage>} */
  async claim() {
    if (!this.#unlock) {
      // Two claims at once share one request, or the tab would lock itself out.
      this.#locking ??= this.#lock()
        .then((isHeld) => isHeld || sleep(LOCK_PATIENCE_MS).then(() => this.#lock()))
        .finally(() => (this.#locking = undefined));
      this.#isLockedOut = !(await this.#locking);
    }
    return this.#isLockedOut ? "taken" : readStored() ? "working" : "refused";
  }

  release() {
    this.#unlock?.();
    this.#unlock = undefined;
  }

  /**
   * Writes these and what could not be written before, in order. It stops at a file that is needed
   * and does not fit, since that may be the copy of one that comes after it.
   * @param {StoredFile[]} files
   * @returns {Storage}
   */
  write(files) {
    for (const file of files) this.#unwritten.set(file.name, file);
    if (this.#isLockedOut || this.#isOvertakenBy(readStored() ?? {})) return "taken";
    for (const { name, text, isOptional } of this.#unwritten.values()) {
      try {
        localStorage.setItem(PREFIX + name, text);
        this.#known[name] = text;
        this.#unwritten.delete(name);
      } catch {
        if (!isOptional) return "refused";
      }
    }
    return "working";
  }

  /** Files that have been cleared away are nobody's progress. @param {Files} stored */
  #isOvertakenBy(stored) {
    return Object.entries(stored).some(([name, text]) => this.#known[name] !== text);
  }

  /** @returns {Promise<boolean>} */
  #lock() {
    return new Promise((resolve) => {
      /** @param {Lock | null} lock */
      const hold = (lock) => {
        resolve(lock !== null);
        return lock && new Promise((unlock) => (this.#unlock = () => unlock(undefined)));
      };
      // Where locks are refused, the check before each write is protection enough.
      navigator.locks.request(PREFIX, { ifAvailable: true }, hold).catch(() => resolve(true));
    });
  }
}
