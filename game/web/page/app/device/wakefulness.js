// Keeps the screen awake, since a locked screen would pause the game.

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;

/** @param {boolean} isNeeded */
export function stayAwake(isNeeded) {
  if (isNeeded === (lock !== undefined)) return;
  lock?.then((held) => held?.release());
  // A phone that is saving its battery refuses.
  lock = isNeeded ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
}
