// Random play on a slow processor, with speech at its fastest.

import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

import { example, settingsWith } from "../tests/support/desktop.js";
import { slowDown } from "./slow_down.js";

/** @import { Bench, Visitor } from "./bench.js" */
/** @import { Player } from "../tests/support/player.js" */

const SHARE = 0.25;
/** The ambience never stops, so a millisecond of silence is a dropout. */
const DROPOUT_SAMPLES = 96;
/** The tone that keeps a link awake counts as silence. It is no higher or steeper than this. */
const [TONE_PEAK, TONE_STEP] = [5e-4, 2e-6];

/** In MB. Its own memory is what a browser's task manager shows. @param {number} pid */
function memoryOf(pid) {
  const status = readFileSync(`/proc/${pid}/status`, "utf8");
  const field = (/** @type {string} */ name) =>
    Number(status.split(`${name}:`)[1].match(/\d+/)) * 1024e-6;
  return { own: field("RssAnon") + field("VmSwap"), resident: field("VmRSS") };
}

/** The tab's process is the one that grows busy when the page does. @param {Visitor} visitor */
async function tabProcess({ browser, player }) {
  const cdp = await browser.target().createCDPSession();
  const list = async () => (await cdp.send("SystemInfo.getProcessInfo")).processInfo;
  const before = new Map((await list()).map(({ id, cpuTime }) => [id, cpuTime]));
  await timeWork(player);
  const used = (await list()).map(({ id, cpuTime }) => [id, cpuTime - (before.get(id) ?? 0)]);
  return used.reduce((a, b) => (a[1] > b[1] ? a : b))[0];
}

/** How long a fixed piece of work takes in the page. @param {Player} player */
const timeWork = ({ page }) =>
  page.evaluate(() => {
    const start = performance.now();
    let sum = 0;
    for (let n = 0; n < 2e8; n++) sum += Math.sqrt(n);
    return sum && performance.now() - start;
  });

/** @param {Bench["sound"]} sound */
function countDropouts(sound) {
  let [silent, count, last, lastButOne] = [0, 0, 0, 0];
  const stop = sound.listen((samples) => {
    for (const sample of samples) {
      // The channels take turns.
      const isTone = Math.abs(sample) < TONE_PEAK && Math.abs(sample - lastButOne) < TONE_STEP;
      silent = sample === 0 || isTone ? silent + 1 : 0;
      [last, lastButOne] = [sample, last];
      if (silent === DROPOUT_SAMPLES) count++;
    }
  }, 200);
  return () => (stop(), count);
}

/** @param {Player} player @param {(count: number) => number} random */
async function move(player, random) {
  const screen = player.scene?.screen;
  const choice = random(10);
  // Random moves in the menu would change the settings, or quit.
  if (screen === "title" || screen === "settle" || choice < 4) await player.tap(180, 300);
  else if (choice < 9)
    await player.swipe(/** @type {const} */ (["up", "up", "left", "right", "down"])[choice - 4]);
  else await player.page.keyboard.press("h");
  await sleep(300 + random(900));
}

/**
 * Plays at random on a slowed tab, once `start` has made it sound.
 * @param {Visitor} visitor
 * @param {Bench["sound"]} sound
 * @param {number} minutes
 * @param {() => Promise<unknown>} start
 */
async function endure(visitor, sound, minutes, start) {
  const { player } = visitor;
  const pid = await tabProcess(visitor);
  const fullSpeed = await timeWork(player);
  const release = slowDown(pid, SHARE);
  await sleep(500);
  const speed = fullSpeed / (await timeWork(player));
  await start();
  await sleep(500);
  const dropouts = countDropouts(sound);
  let [seed, own, resident] = [1, 0, 0];
  const random = (/** @type {number} */ count) => (seed = (seed * 48_271) % 2_147_483_647) % count;
  for (const end = performance.now() + minutes * 60_000; performance.now() < end;) {
    await move(player, random);
    const now = memoryOf(pid);
    [own, resident] = [Math.max(own, now.own), Math.max(resident, now.resident)];
  }
  const count = dropouts();
  await release();
  return (
    `${count} dropouts in ${minutes} minutes at ${speed.toFixed(2)} of the speed; at most ` +
    `${own.toFixed(0)} MB of the tab's own, and ${resident.toFixed(0)} MB with the browser's code`
  );
}

function hum() {
  const context = new AudioContext({ latencyHint: "interactive" });
  const tone = new OscillatorNode(context);
  tone.connect(context.destination);
  tone.start();
}

/** @param {Bench} bench @param {number} minutes */
export async function endurance({ sound, newVisitor }, minutes) {
  const bare = await newVisitor();
  await bare.player.page.goto(`${bare.host.url}playing.html`);
  await bare.player.page.evaluate(() => document.body.replaceChildren());
  const baseline = await endure(bare, sound, minutes / 5, () => bare.player.page.evaluate(hum));

  const visitor = await newVisitor();
  const { player } = visitor;
  const settings = settingsWith({ speech_rate: 250, show_map: true, spoken_echoes: true });
  await player.store({ "save.json": example("save-1-deep"), "settings.json": settings });
  await (await player.open("?mode=deep")).reads("#progress", /All downloaded/);
  const game = await endure(visitor, sound, minutes, () => player.start("intro"));
  const lines = player.heard.filter(({ kind }) => kind === "voice").length;
  return `Endurance, with ${lines} lines: ${game}\nA bare page with one tone: ${baseline}`;
}
