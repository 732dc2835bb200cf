// What every benchmark is given.

/**
 * @typedef {object} Bench
 * @property {import("../tests/support/sound_server.js").SoundServer} sound
 * @property {() => Promise<Visitor>} newVisitor Starts a new browser, and closes the last.
 *
 * @typedef {object} Visitor
 * @property {import("puppeteer-core").Browser} browser
 * @property {import("../tests/support/host.js").Host} host
 * @property {import("../tests/support/player.js").Player} player
 */

/** The value that this share of the numbers is under. @param {number[]} numbers */
export function quantile(numbers, share = 0.5) {
  return [...numbers].sort((a, b) => a - b)[Math.floor(share * (numbers.length - 1))];
}
