import { setTimeout as sleep } from "node:timers/promises";

/** Far more than anything takes, so that a busy machine fails no test. */
const PATIENCE_MS = 90_000;

/**
 * Waits for `find` to give something.
 * @template T
 * @param {string} what
 * @param {() => T | Promise<T>} find
 */
export async function until(what, find) {
  const deadline = performance.now() + PATIENCE_MS;
  for (;;) {
    const found = await find();
    if (found) return found;
    if (performance.now() > deadline) throw new Error(`gave up waiting until ${what}`);
    await sleep(10);
  }
}
