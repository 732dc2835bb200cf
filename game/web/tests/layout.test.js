// What is shown, on small and turned screens. SCREENSHOTS names a folder for pictures of each.

import assert from "node:assert/strict";
import { join } from "node:path";

import { example, settingsWith } from "./support/desktop.js";
import { PHONE } from "./support/player.js";
import { inBrowsers } from "./support/rig.js";
import { until } from "./support/until.js";

const SIZES = {
  narrow: [320, 568, 1],
  turned: [568, 320, 1],
  // Zoom of 200% halves the width and the height that a page has.
  "zoomed-phone": [195, 340, 2],
  "zoomed-window": [640, 360, 2],
  wide: [1280, 720, 1],
};

/** Those of these elements that are missing, off the screen, too small to read or overlapping. */
function misplaced(selectors) {
  const boxes = selectors.map((selector) =>
    document.querySelector(selector).getBoundingClientRect(),
  );
  const overlap = (a, b) =>
    a !== b &&
    a.left < b.right - 1 &&
    b.left < a.right - 1 &&
    a.top < b.bottom - 1 &&
    b.top < a.bottom - 1;
  return selectors.filter((selector, n) => {
    const { left, top, right, bottom, width, height } = boxes[n];
    const isOnScreen = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
    const fontSize = parseFloat(getComputedStyle(document.querySelector(selector)).fontSize);
    return (
      !isOnScreen ||
      width < 8 ||
      height < 8 ||
      fontSize < 11 ||
      boxes.some((box) => overlap(box, boxes[n]))
    );
  });
}

async function atEachSize({ page }, name, selectors) {
  const faults = [];
  for (const [size, [width, height, deviceScaleFactor]] of Object.entries(SIZES)) {
    await page.setViewport({ ...PHONE, width, height, deviceScaleFactor });
    await page.evaluate(
      () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
    );
    const { SCREENSHOTS } = process.env;
    if (SCREENSHOTS) await page.screenshot({ path: join(SCREENSHOTS, `${name}-${size}.png`) });
    assert.equal(
      await page.evaluate("document.documentElement.scrollWidth"),
      width,
      `${name} ${size}`,
    );
    faults.push(...(await page.evaluate(misplaced, selectors)).map((x) => `${name} ${size} ${x}`));
  }
  assert.deepEqual(faults, []);
  await page.setViewport(PHONE);
}

/** A tap may only cut the narrator short, or come too soon after the last pulse. */
async function pulse(player) {
  const count = () => player.heard.filter(({ cue }) => cue === "pulse").length;
  for (const before = count(); count() === before; await player.rest()) await player.tap();
  await player.hears("side_wall_r", "side_open_r");
}

const HEADER = ["#floor", "#health-bar", "#health", "#gold"];
const BUTTONS = ["tap", "up", "left", "right", "down", "hold", "menu"].map(
  (x) => `#pad [value=${x}]`,
);

inBrowsers(["chromium"], (test) => {
  for (const locale of ["en", "zh"]) {
    test(`everything fits in ${locale}`, async ({ newTab }) => {
      const settings = settingsWith({ locale, show_map: true, parry_time: "untimed" });
      const files = { "save.json": example("save-1-classic"), "settings.json": settings };
      const player = await (await (await newTab()).store(files)).open();
      await atEachSize(player, `${locale}-start`, ["h1", "#prompt", "#start", "#languages"]);
      await player.start("sys_continue_ask");
      await atEachSize(player, `${locale}-title`, [...HEADER, "#title .name", "#legend", "#words"]);
      await player.tap();
      await player.sees("#blow");
      await atEachSize(player, `${locale}-fight`, [...HEADER, "#blow", "#words"]);
      await player.page.$eval("#to-buttons", (button) => button.click());
      await atEachSize(player, `${locale}-buttons`, [...HEADER, "#blow", "#caption", ...BUTTONS]);
      await player.page.click("#pad [value=menu]");
      await player.sees("#menu");
      await atEachSize(player, `${locale}-menu`, [
        "#menu-title",
        "#items [aria-current=true]",
        ...BUTTONS,
      ]);
    });
  }

  test("a saved work is shown, and is played with swipes", async ({ newTab }) => {
    const files = { "save.json": example("save-3-deep") };
    const player = await (await (await newTab()).store(files)).open();
    await player.start("sys_continue_ask");
    await player.tap();
    await player.reads("#work-score", /^Score [1-9]/);
    await atEachSize(player, "work", [...HEADER, "#work-name", "#work-bar", "#work-score"]);
    // The brush is on its stroke, which a tap takes back, unless it is the second of a double.
    await player.rest();
    await player.tap();
    await player.reads("#work-score", /^Score 0/);
    while (player.scene.work) {
      await player.swipe("up");
      await player.rest();
    }
    await player.sees("#sonar");
  });

  test("the echo and the map are drawn, and nothing moves if motion is reduced", async ({
    newTab,
  }) => {
    const files = {
      "save.json": example("save-1-brief"),
      "settings.json": settingsWith({ show_map: true }),
    };
    const player = await (await (await newTab()).store(files)).open();
    const { page } = player;
    await player.start("sys_continue_ask");
    await page.evaluate(() => addEventListener("animationstart", () => (window.hasMoved = true)));
    await page.emulateMediaFeatures([{ name: "prefers-reduced-motion", value: "reduce" }]);
    await player.tap();
    await player.hears("sys_resumed");
    await page.evaluate("window.hasMoved = false");
    await pulse(player);
    await player.reads("#sounds", /Pulse.*Echo/);
    assert.equal(await page.evaluate("hasMoved"), false);
    await atEachSize(player, "cave", [
      ...HEADER,
      "#echo .wall",
      "#sonar .player",
      "#map",
      "#words",
    ]);

    await page.emulateMediaFeatures([]);
    await pulse(player);
    await until("the pulse ripples", () => page.evaluate("hasMoved"));
  });
});
