// Fingers, keys and gamepads.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

import { example, saveWith } from "./support/desktop.js";
import { DESKTOP } from "./support/player.js";
import { inBrowsers } from "./support/rig.js";
import { until } from "./support/until.js";

inBrowsers(["chromium"], (test) => {
  test("the first touch starts the sound anywhere, quick or slow", async ({ newTab }) => {
    const player = await newTab();
    for (const [x, y, ms] of [
      [2, 2, 0],
      [358, 638, 0],
      [180, 300, 0],
      [30, 560, 900],
    ]) {
      await player.open();
      const finger = await player.page.touchscreen.touchStart(x, y);
      await sleep(ms);
      await finger.end();
      await player.hears("intro");
    }
  });

  test("no touch scrolls, zooms, selects or opens a context menu", async ({ newTab }) => {
    const player = await (
      await (await newTab()).store({ "save.json": saveWith() })
    ).open("?seed=7");
    const { page } = player;
    await player.start();
    await player.tap();
    await page.evaluate(() => {
      window.escaped = [];
      for (const type of ["contextmenu", "selectstart", "pointercancel", "scroll"]) {
        addEventListener(type, (event) => event.defaultPrevented || window.escaped.push(type));
      }
    });
    // These go through the browser's own gesture recognition, as a finger does.
    const cdp = await page.createCDPSession();
    const touch = (kind, rest) =>
      cdp.send(`Input.synthesize${kind}Gesture`, { gestureSourceType: "touch", ...rest });
    await touch("Scroll", { x: 180, y: 12, yDistance: 400 });
    await player.hears("step_own", "step_turn", "bump");
    await touch("Tap", { x: 180, y: 560, duration: 1200 });
    await player.hears("st_hp_full");
    await touch("Tap", { x: 100, y: 300, tapCount: 2 });
    await player.hears("busy");
    await touch("Pinch", { x: 180, y: 300, scaleFactor: 2 });
    const state = () => [window.escaped, visualViewport.scale, scrollY, String(getSelection())];
    assert.deepEqual(await page.evaluate(state), [[], 1, 0, ""]);
    assert.equal(player.scene.screen, "explore");
  });

  test("two fingers open the menu, for a newcomer too", async ({ newTab }) => {
    const player = await (await (await newTab()).open()).start();
    await player.tapWithTwoFingers();
    await player.hears("menu_open");
    await player.reads("#menu-title", /Menu/i);
  });

  test("the screen stays awake, and blows vibrate", async ({ newTab }) => {
    const player = await (await newTab()).store({ "save.json": example("save-1-classic") });
    await player.page.evaluateOnNewDocument(() => {
      Object.assign(window, { pulses: [], locks: 0 });
      navigator.vibrate = (ms) => window.pulses.push(ms);
      navigator.wakeLock.request = async () => (window.locks++, { release: () => window.locks-- });
    });
    await (await player.open()).start("sys_continue_ask");
    assert.equal(await player.page.evaluate("locks"), 1);
    await player.tap();
    await player.hears("hurt");
    await until("the blow has vibrated", () => player.page.evaluate("pulses.includes(250)"));
    await newTab();
    await until("the screen may sleep", () => player.page.evaluate("locks === 0"));
  });

  test("a gamepad plays, rumbles, and pauses the game when it goes", async ({ newTab }) => {
    const player = await (await newTab(DESKTOP)).store({ "save.json": example("save-1-classic") });
    await player.open();
    const { page } = player;
    await page.evaluate(() => {
      const playEffect = async (_, { strongMagnitude }) => (window.strength = strongMagnitude);
      const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
      window.pad = { index: 0, axes: [0, 0], buttons, vibrationActuator: { playEffect } };
      navigator.getGamepads = () => [window.pad, null];
      dispatchEvent(new Event("gamepadconnected"));
    });
    const set = async (path, on, off) => {
      for (const value of [on, off])
        await page.evaluate(`pad.${path} = ${value}`).then(() => sleep(150));
    };
    const press = (button) => set(`buttons[${button}].pressed`, true, false);
    await press(0);
    await player.hears("pad_south");
    await press(0);
    await player.hears("hurt");
    await until("the blow has rumbled", () => page.evaluate("window.strength === 1"));
    await press(9);
    await player.hears("set_paused");
    await set("axes[0]", 0.9, 0);
    await until("the stick has moved in the menu", () => player.scene.menu.selected === 1);
    await press(9);
    await until("the fight goes on", () => player.scene.screen === "battle");
    await page.evaluate(() =>
      dispatchEvent(Object.assign(new Event("gamepaddisconnected"), { gamepad: window.pad })),
    );
    await player.hears("fault_pad_lost");
    await until("the game has paused", () => player.scene.screen === "menu");
  });
});

inBrowsers(["chromium", "firefox"], (test) => {
  test("keys play, and those of the browser and the reader are left alone", async ({ newTab }) => {
    const player = await (
      await (await newTab(DESKTOP)).store({ "save.json": saveWith() })
    ).open("?seed=7");
    const { keyboard } = player.page;
    await keyboard.press(" ");
    await player.hears("press_space");
    await keyboard.press(" ");
    await player.hears("st_floor_1");
    for (const modifier of ["Control", "Insert"]) {
      await keyboard.down(modifier);
      await keyboard.press("ArrowDown");
      await keyboard.up(modifier);
    }
    // A held key walks one step.
    for (let n = 0; n < 3; n++) await keyboard.down("ArrowRight").then(() => player.rest());
    await keyboard.up("ArrowRight");
    await keyboard.press("Escape");
    await player.hears("set_paused");
    assert.equal(JSON.parse(await player.stored("save.json")).run.record.commands, "r");
  });
});
