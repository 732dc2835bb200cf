// The web page's benchmarks. docs/performance.md has the method and the results.
//   node game/web/bench/main.js [first-word] [tap] [endurance] [--minutes N] [--rate HZ]

import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";

import { launch } from "../tests/support/browsers.js";
import { Host } from "../tests/support/host.js";
import { PHONE, Player } from "../tests/support/player.js";
import { SoundServer } from "../tests/support/sound_server.js";
import { endurance } from "./endurance.js";
import { firstWord } from "./first_word.js";
import { tapToSound } from "./tap_to_sound.js";

/** @import { Bench, Visitor } from "./bench.js" */

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    minutes: { type: "string", default: "10" },
    rate: { type: "string", default: "48000" },
  },
});

/** @type {Record<string, (bench: Bench) => Promise<string>>} */
const BENCHMARKS = {
  "first-word": firstWord,
  tap: tapToSound,
  endurance: (bench) => endurance(bench, Number(values.minutes)),
};

for (const name of positionals.length > 0 ? positionals : Object.keys(BENCHMARKS)) {
  if (!(name in BENCHMARKS))
    throw new Error(`\`${name}\` is not one of ${Object.keys(BENCHMARKS)}`);
  const sound = await new SoundServer(Number(values.rate)).start();
  /** @type {Visitor[]} */
  const visitors = [];
  const leave = async () => {
    for (const { browser, host } of visitors.splice(0))
      await browser.close().then(() => host.stop());
  };
  const newVisitor = async () => {
    await leave();
    const [browser, host] = [await launch("chromium", sound.env), await new Host().start()];
    const player = await Player.in(browser.defaultBrowserContext(), host.url, PHONE);
    visitors.push({ browser, host, player });
    // A browser that has just started is still busy with itself.
    await sleep(3000);
    return visitors[0];
  };
  try {
    console.log(await BENCHMARKS[name]({ sound, newVisitor }));
  } finally {
    await leave();
    await sound.stop();
  }
}
