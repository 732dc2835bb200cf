// Playing in real browsers, with the sound taken from the sound server.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

import { headless, saveWith, settingsWith } from "./support/desktop.js";
import { find, level, samplesOf } from "./support/listening.js";
import { inBrowsers } from "./support/rig.js";
import { RATE } from "./support/sound_server.js";
import { until } from "./support/until.js";

const QUIET = { locale: "en", volumes: { music: 0, ambience: 0 } };
const runOf = async (player) => JSON.parse(await player.stored("save.json")).run;

/** How the desktop game sounds at the start of some cues of this script, in its left channel. */
function onDesktop(files, script, cues) {
  const { answers, wav } = headless(files, script);
  const left = samplesOf(wav).filter((_, n) => n % 2 === 0);
  const sounds = answers.flatMap((answer) => answer.sounds);
  return cues.map(([cue, ms]) => {
    const start = (sounds.find((sound) => sound.cue === cue).t * RATE) / 1000;
    return left.slice(start, start + (ms * RATE) / 1000);
  });
}

async function walk(player, way = "up") {
  await player.rest();
  await player.swipe(way);
  await player.hears("step_own", "step_turn", "bump");
}

/** The left channel of the tutorial's first pulse, with the page's thread blocked from the tap on. */
async function recordFrozenPulse(player, sound) {
  await (await player.open()).reads("#progress", /All downloaded/);
  await player.start();
  await player.tap();
  await player.hears("tut_pulse");
  await sleep(3000);
  await player.page.evaluate(() =>
    addEventListener("pointerup", () => {
      for (const end = performance.now() + 1500; performance.now() < end;);
    }),
  );
  const stop = sound.record();
  await sleep(300);
  await player.tap();
  await player.hears("side_wall_r");
  await sleep(500);
  return stop()[0];
}

inBrowsers(["chromium", "firefox"], (test) => {
  test("a newcomer plays the tutorial and its fight by touch, and hears it", async ({
    newTab,
    sound,
  }) => {
    const player = await (await newTab()).open("?locale=en");
    await player.reads("#progress", /All downloaded/);
    const endOfTitle = sound.record();
    await player.start();
    const [title] = endOfTitle();
    const [intro] = onDesktop(
      { "settings.json": settingsWith(QUIET) },
      ["wait 3000"],
      [["intro", 2400]],
    );
    // In pieces, since a busy machine may lose a buffer of sound on the way.
    const starts = [0.3, 0.4, 0.5, 1, 1.3, 1.4, 1.5, 1.9, 2.2, 2.3].map((s) =>
      Math.round(s * RATE),
    );
    const pieces = starts.map((start) => intro.subarray(start, start + RATE / 25));
    const found = pieces.filter((piece) => find(title, piece).likeness > 0.93);
    assert.ok(found.length >= 3, `only ${found.length} pieces of the first words are heard`);

    await player.tap();
    for (const prompt of ["tut_pulse", "gd_again"]) {
      await player.hears(prompt);
      await player.tap();
    }
    await player.hears("tut_move");
    await player.swipe("up");
    await player.hears("tut_turn");
    await player.swipe("left");
    await player.hears("tut_gold");
    await player.tap();
    await player.hears("tut_help_hold");
    await player.hold();
    await player.hears("tut_foe");
    const endOfFight = sound.record();
    await walk(player);
    await walk(player);
    await player.hears("btl_start_bat");
    for (let cue; cue !== "enemy_die";) {
      ({ cue } = await player.hears("tel_small", "turn_tick", "enemy_die"));
      if (cue === "turn_tick") await sleep(500);
      if (cue !== "enemy_die") await player.tap();
    }
    await player.hears("tut_done");
    // After two misses the tutorial parries by itself, to show how.
    const count = (wanted) => player.heard.filter(({ cue }) => cue === wanted).length;
    assert.ok(count("parry") > count("tut_parry_demo"), "the player parried no blow");
    for (const channel of endOfFight()) assert.ok(level(channel) > -35, "the fight is silent");
    await until("the first run is saved", () => runOf(player));
  });

  test("an echo keeps its time while the page is frozen", async ({ newTab, sound }) => {
    const files = { "settings.json": settingsWith(QUIET) };
    const script = ["tap", "wait 9000", "tap", "wait 2000"];
    const [pulse, echo] = onDesktop(files, script, [
      ["pulse", 100],
      ["echo_4", 100],
    ]);
    const player = await newTab();
    // A busy machine may lose a buffer on the way to the recording. A late page would fail every try.
    const tries = [];
    const isExact = ({ gap, likeness }) => Math.abs(gap - 1100) < 1 && likeness > 0.9;
    while (tries.length < 6 && !tries.some(isExact)) {
      const left = await recordFrozenPulse(await player.store(files), sound);
      const [sent, returned] = [find(left, pulse), find(left, echo)];
      tries.push({
        gap: returned.ms - sent.ms,
        likeness: Math.min(sent.likeness, returned.likeness),
      });
    }
    assert.ok(tries.some(isExact), JSON.stringify(tries));
  });

  test("a reload in mid-run goes on from the last step", async ({ newTab }) => {
    const player = await (
      await (await newTab()).store({ "save.json": saveWith() })
    ).open("?seed=7");
    await player.start();
    await player.tap();
    await player.hears("st_floor_1");
    for (const way of ["right", "up", "left"]) await walk(player, way);
    const before = await until("the steps are saved", async () => {
      const run = await runOf(player);
      return run.record.commands.length === 3 && run;
    });
    assert.equal(await player.stored("save.json.bak"), await player.stored("save.json"));

    await player.page.reload();
    await player.hasLoaded();
    await player.start("sys_continue_ask");
    await player.tap();
    await player.hears("sys_resumed");
    assert.deepEqual(await runOf(player), before);
  });

  test("after one visit it plays with the host gone", async ({ newTab, host, sound }) => {
    const first = await (await newTab()).open();
    await first.reads("#progress", /All downloaded/);
    await first.page.close();
    host.stop();

    const player = await (await newTab()).open("?seed=7");
    const stop = sound.record();
    await player.start();
    await player.tap();
    await player.hears("tut_pulse");
    assert.ok(level(stop()[0]) > -35, "it is silent");
    assert.equal(player.heard.filter(({ cue }) => cue.startsWith("fault_")).length, 0);
  });

  test("a tab that was left behind goes on from the other's progress", async ({ newTab }) => {
    const first = await (await (await newTab()).store({ "save.json": saveWith() })).open("?seed=7");
    await first.start();
    await first.tap();
    await walk(first, "right");

    const second = await (await newTab()).open();
    await first.reads("#prompt", /Paused/);
    await second.start("sys_continue_ask");
    await second.tap();
    await walk(second, "left");
    await until("both steps are saved", async () => (await runOf(second)).record.commands === "rl");

    await first.page.bringToFront();
    await first.start("sys_continue_ask");
    await first.tap();
    await walk(first, "down");
    await until("all three are saved", async () => (await runOf(first)).record.commands === "rlb");
  });

  test("a second tab does not save while the first is being played", async ({ newTab }) => {
    const first = await (await newTab()).store({ "save.json": saveWith() });
    // As if it were in a window of its own, and stayed in sight.
    await first.page.evaluateOnNewDocument(() =>
      Object.defineProperty(document, "hidden", { value: false }),
    );
    await (await first.open("?seed=7")).start();
    await first.tap();
    await walk(first, "right");

    const second = await (await newTab()).open();
    await second.start("fault_second_instance");
    await second.hears("sys_continue_ask");
    await second.tap();
    await walk(second, "left");
    await walk(second, "left");
    assert.equal((await runOf(second)).record.commands, "r");
    assert.ok(!first.heard.some(({ cue }) => cue.startsWith("fault_")));
  });
});
