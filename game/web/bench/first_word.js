// From opening the link to the first word, for someone who taps as soon as there is a page.

import { setTimeout as sleep } from "node:timers/promises";

import { quantile } from "./bench.js";

const LINE = { bitsPerSecond: 10e6, roundTripMs: 40 };
const VISITS = 7;
/** Nothing sounds before the first word does. */
const AUDIBLE = 0.01;

/** @param {import("./bench.js").Bench} bench */
export async function firstWord({ sound, newVisitor }) {
  /** @type {{ ms: number, bytes: number }[]} */
  const visits = [];
  for (let n = 0; n < VISITS; n++) {
    const { host, player } = await newVisitor();
    host.line = LINE;
    /** @type {{ ms: number, bytes: number } | undefined} */
    let first;
    let opened = Infinity;
    const stop = sound.listen((samples) => {
      if (!samples.some((sample) => sample > AUDIBLE)) return;
      first ??= { ms: performance.now() - opened, bytes: host.sentBytes };
    }, 5);
    await sleep(2500);
    opened = performance.now();
    await player.page.goto(host.url, { waitUntil: "domcontentloaded" });
    await player.start();
    stop();
    if (!first) throw new Error("nothing was heard");
    visits.push(first);
  }
  const [times, sizes] = [
    visits.map(({ ms }) => ms / 1000),
    visits.map(({ bytes }) => bytes / 1e6),
  ];
  const range = `${Math.min(...times).toFixed(2)} to ${Math.max(...times).toFixed(2)}`;
  return `First word: ${quantile(times).toFixed(2)} s (${range}), after ${quantile(sizes).toFixed(2)} MB`;
}
