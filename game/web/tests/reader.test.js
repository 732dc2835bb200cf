// The page as a screen reader finds it.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

import { settingsWith } from "./support/desktop.js";
import { AWAKE_DB, level } from "./support/listening.js";
import { DESKTOP } from "./support/player.js";
import { inBrowsers } from "./support/rig.js";
import { until } from "./support/until.js";

const flatten = (node) => [node, ...(node.children ?? []).flatMap(flatten)];
const treeOf = async ({ page }) => flatten(await page.accessibility.snapshot());
const namesOf = (tree, role) => tree.filter((node) => node.role === role).map(({ name }) => name);
/** A reader's double tap is a click on the control, with no touch. */
const press = ({ page }, name) => page.$eval(`::-p-aria([name="${name}"])`, (x) => x.click());

inBrowsers(["chromium"], (test) => {
  test("the start page explains both ways, in the browser's language", async ({ newTab }) => {
    const player = await newTab();
    await player.page.evaluateOnNewDocument(() =>
      Object.defineProperty(navigator, "language", { value: "zh-TW" }),
    );
    await player.open();
    assert.equal(await player.page.evaluate("document.documentElement.lang"), "zh");
    let tree = await treeOf(player);
    assert.match(namesOf(tree, "StaticText").join(), /TalkBack 会截下滑动手势/);
    assert.deepEqual(namesOf(tree, "radio"), ["正常", "加长", "不限时"]);

    await press(player, "English");
    tree = await treeOf(player);
    for (const way of ["gestures", "buttons", "the keyboard"]) {
      assert.ok(namesOf(tree, "button").includes(`Play with ${way}`), way);
    }
    const controls = tree.filter(({ role }) => /button|radio|checkbox|link|heading/.test(role));
    assert.deepEqual(
      controls.filter(({ name }) => !name.trim()),
      [],
    );
    await player.start();
    assert.match(await player.text("#words"), /Tap to enter/);
    assert.equal(JSON.parse(await player.stored("settings.json")).locale, "en");
  });

  test("buttons play the game and work its menu, with the chosen parry time", async ({
    newTab,
  }) => {
    const player = await (await newTab()).open();
    const focused = () => player.page.evaluate("document.activeElement.textContent");
    await player.page.$eval("input[value=untimed]", (radio) => radio.click());
    await press(player, "Play with buttons");
    await player.hears("sys_start");
    assert.equal(JSON.parse(await player.stored("settings.json")).parry_time, "untimed");
    assert.equal(await focused(), "Tap");
    assert.deepEqual(namesOf(await treeOf(player), "application"), []);
    await press(player, "Tap");
    for (const [prompt, button] of [
      ["tut_pulse", "Tap"],
      ["gd_again", "Tap"],
      ["tut_move", "Up"],
      ["tut_turn", "Left"],
    ]) {
      await player.hears(prompt);
      await press(player, button);
    }
    await player.hears("tut_gold");

    await press(player, "Menu");
    await player.hears("set_paused");
    await player.page.focus("#items button:nth-child(3)");
    await player.page.keyboard.press("Enter");
    await player.reads("#menu-title", /Speech/i);
    assert.match(await focused(), /Language/);
    await player.page.keyboard.press("Escape");
    await until("the focus is back on the buttons", async () => (await focused()) === "Tap");
  });

  test("with gestures, a reader can still find the way out", async ({ newTab }) => {
    const player = await (await (await newTab()).open()).start();
    await press(player, "Play with buttons");
    await player.sees("#pad");
    await press(player, "Pause, and go to the start page");
    await player.reads("#prompt", /Paused/);
  });
});

inBrowsers(["chromium", "firefox"], (test) => {
  const settings = { screen_reader: true, volumes: { music: 0, ambience: 0, effects: 0 } };
  /** How loud the opening words are. */
  async function opening({ newTab, sound }, start) {
    const player = await (await newTab(DESKTOP)).store({ "settings.json": settingsWith(settings) });
    await (await player.open()).reads("#progress", /All downloaded/);
    // The test before may still be sounding.
    await sleep(500);
    const stop = sound.record();
    await start(player.page);
    await player.hears("press_space");
    return { player, loudness: level(stop()[0]) };
  }

  test("lines go to the reader in place of the recorded voice", async (rig) => {
    const { player, loudness } = await opening(rig, (page) => page.click("#use-keys"));
    // Only the tone plays, and the recording begins a moment before it.
    assert.ok(loudness < AWAKE_DB + 0.5 && loudness > AWAKE_DB - 6, `${loudness} dB`);
    await player.reads("#lines", /Echo Cavern.*Space/is);
    const isInApplication = () =>
      document.activeElement.matches("[role=application] > [role=application]:not(:empty)");
    assert.ok(await player.page.evaluate(isInApplication));
  });

  test("F2 brings the recorded voice back", async (rig) => {
    const { player } = await opening(rig, (page) => page.click("#use-keys"));
    const stop = rig.sound.record();
    await player.page.keyboard.press("F2");
    await player.hears("setup_voice_back");
    // The recording can lag by seconds, so it goes on to the end of the title's prompt.
    await player.hears("press_escape");
    const loudness = level(stop()[0]);
    assert.ok(loudness > -30, `${loudness} dB`);
    assert.equal(JSON.parse(await player.stored("settings.json")).screen_reader, false);
  });

  test("the recorded voice goes on for someone who may have no reader", async (rig) => {
    const { player, loudness } = await opening(rig, (page) => page.keyboard.press(" "));
    assert.ok(loudness > -30, `${loudness} dB`);
    assert.equal(await player.text("#lines"), "");

    // Asking for the reader in the menu shows that there is one.
    await player.page.keyboard.press("Escape");
    await player.choose(/Speech/);
    for (const isOn of [false, true]) {
      await player.choose(/screen reader/);
      await until("it has switched", () => player.scene.preferences.screenReader === isOn);
    }
    await until("the reader is told", () => player.page.$("[role=log] p"));
  });
});
