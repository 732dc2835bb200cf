// From a finger lifting to the sound server, beside a page that only plays a click.

import { setTimeout as sleep } from "node:timers/promises";

import { settingsWith } from "../tests/support/desktop.js";
import { quantile } from "./bench.js";

/** @import { Bench } from "./bench.js" */
/** @import { Player } from "../tests/support/player.js" */

const TAPS = 60;
/** Over the speech, which is turned down, and under the start of the menu's click. */
const LOUD = 0.08;

function barePage() {
  const context = new AudioContext({ latencyHint: "interactive" });
  const buffer = new AudioBuffer({ length: 480, sampleRate: 48_000 });
  buffer.getChannelData(0).fill(0.5);
  addEventListener("pointerup", () => {
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start();
  });
}

/** @param {Player} player @param {Bench["sound"]} sound */
async function measure(player, sound) {
  /** @type {number[]} */
  const delays = [];
  /** @type {number | undefined} */
  let lifted;
  const stop = sound.listen((samples) => {
    if (lifted === undefined || !samples.some((sample) => Math.abs(sample) > LOUD)) return;
    delays.push(performance.now() - lifted);
    lifted = undefined;
  }, 2);
  await sleep(2500);
  for (let n = 0; n < TAPS; n++) {
    const finger = await player.page.touchscreen.touchStart(180, 300);
    // The pauses vary, so that the taps do not keep step with the audio buffers.
    await sleep(50 + (n % 23));
    lifted = performance.now();
    await finger.end();
    await sleep(700);
  }
  stop();
  if (delays.length < TAPS) throw new Error(`only ${delays.length} of ${TAPS} taps were heard`);
  return `${quantile(delays).toFixed(1)} ms (${quantile(delays, 0.95).toFixed(1)} at 95%)`;
}

/** @param {Bench} bench */
export async function tapToSound({ sound, newVisitor }) {
  const bare = (await newVisitor()).player;
  await bare.page.goto(`${bare.url}playing.html`);
  await bare.page.evaluate(barePage);
  await bare.tap();
  const baseline = await measure(bare, sound);

  const { player } = await newVisitor();
  const settings = settingsWith({ volumes: { speech: 3, music: 0, ambience: 0 } });
  await (await player.store({ "settings.json": settings })).open();
  await player.reads("#progress", /All downloaded/);
  await player.start();
  // Each tap on this item clicks, saves, and redraws the page.
  await player.tapWithTwoFingers();
  await player.choose(/Save/);
  return `Tap to sound: ${await measure(player, sound)}; a bare page: ${baseline}`;
}
