// Carrying saves between the desktop and the browser, and storage that fails.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";

import { example, headless, saveWith } from "./support/desktop.js";
import { inBrowsers } from "./support/rig.js";
import { until } from "./support/until.js";

const folder = mkdtempSync(join(tmpdir(), "cavern-"));
after(() => rmSync(folder, { recursive: true }));

async function pick(player, name, text) {
  writeFileSync(join(folder, name), text);
  await (await player.page.$("#import-file")).uploadFile(join(folder, name));
}

/** The text of the file that a button offers for download. */
async function exported({ page }, name) {
  await page.evaluate(() => {
    const create = URL.createObjectURL;
    URL.createObjectURL = (blob) => create((window.offered = blob));
    HTMLAnchorElement.prototype.click = function () {
      window.offeredName = this.download;
    };
  });
  await page.$$eval(
    "#exports button",
    (all, end) => all.find((x) => x.textContent.endsWith(end)).click(),
    name,
  );
  assert.equal(await page.evaluate("offeredName"), name);
  return page.evaluate("offered.text()");
}

async function leave(player) {
  await player.page.$eval("#leave", (button) => button.click());
  await player.reads("#prompt", /Paused/);
}

inBrowsers(["chromium", "firefox"], (test) => {
  test("a run goes from the desktop to the browser and back", async ({ newTab }) => {
    const desktop = headless({}, ["tap", "wait 500", "right"], ["--seed", "7", "--skip-tutorial"]);
    const player = await (await newTab()).open();
    await pick(player, "save (1).txt", desktop.save);
    await player.reads("#saves-news", /save \(1\)\.txt is imported/);
    await player.start("fault_save_imported");
    await player.hears("sys_continue_ask");
    await player.tap();
    await player.rest();
    await player.swipe("left");
    await player.hears("step_own", "step_turn", "bump");
    await leave(player);

    const back = headless({ "save.json": await exported(player, "save.json") }, ["tap", "state"]);
    const stayed = headless({ "save.json": desktop.save }, ["tap", "wait 500", "left", "state"]);
    const place = ({ answers }) => ["pos", "face", "map"].map((key) => answers.at(-1).state[key]);
    assert.deepEqual(place(back), place(stayed));
  });
});

inBrowsers(["chromium"], (test) => {
  test("an import asks first, keeps the old save, and refuses what is no save", async ({
    newTab,
  }) => {
    const [old, incoming] = [example("save-1-classic"), example("save-1-deep")];
    const player = await (await (await newTab()).store({ "save.json": old })).open();
    await pick(player, "<b>photo.json", "\u00ff\u00d8 JFIF");
    await player.reads("#saves-news", /^<b>photo\.json is not a whole save/);
    await pick(player, "long.json", JSON.stringify({ schema: 1, meta: { gold: "x".repeat(1e6) } }));
    await player.reads("#saves-news", /^long\.json is not a whole save.{0,250}x…\)$/);
    await pick(player, "next.json", '{"schema": 99}');
    await player.reads("#saves-news", /newer version/);
    const asked = new Promise((done) => player.page.once("dialog", (x) => x.dismiss().then(done)));
    await Promise.all([pick(player, "save.json", incoming), asked]);
    assert.equal(await player.stored("save.json"), old);
    assert.equal(await player.text("#saves-news"), "");

    player.page.once("dialog", (dialog) => dialog.accept());
    await pick(player, "save.json", incoming);
    await player.reads("#saves-news", /is imported/);
    const { meta } = JSON.parse(await player.stored("save.json"));
    assert.deepEqual(meta, { ...JSON.parse(incoming).meta, kit: null, kitsAnnounced: 0 });
    assert.equal(await exported(player, "save.json.replaced-1"), old);

    await pick(player, "settings.json", example("settings-1"));
    await until("the settings show", () => player.page.$("input[value=long]:checked"));
    await player.reads("#saves-news", /The settings in settings.json are imported/);
  });

  test("an import that is called off does not bring an old game back", async ({ newTab }) => {
    const player = await (
      await (await newTab()).store({ "save.json": example("save-1-brief") })
    ).open();
    await leave(await player.start("sys_continue_ask"));
    // As another tab would, while this one is frozen.
    const newer = example("save-1-classic");
    await player.page.evaluate(
      (text) => localStorage.setItem("echo-cavern/save.json", text),
      newer,
    );
    const asked = new Promise((done) => player.page.once("dialog", (x) => x.dismiss().then(done)));
    await Promise.all([pick(player, "save.json", example("save-1-deep")), asked]);
    await leave(await player.start("sys_continue_ask"));
    assert.equal(
      JSON.parse(await player.stored("save.json")).meta.gold,
      JSON.parse(newer).meta.gold,
    );
  });

  test("a damaged save is kept aside, and its backup is played", async ({ newTab }) => {
    const files = { "save.json": "{ cut", "save.json.bak": example("save-1-classic") };
    const player = await (await (await newTab()).store(files)).open();
    await player.start("fault_save_restored");
    await leave(player);
    assert.equal(await until("it is kept", () => player.stored("save.json.damaged-1")), "{ cut");
  });

  test("full storage is spoken once, and saving goes on when there is room", async ({ newTab }) => {
    const player = await (
      await (await newTab()).store({ "save.json": saveWith() })
    ).open("?seed=7");
    await player.start();
    await player.page.evaluate(() => {
      for (let size = 1 << 22, n = 0; size > 8; n++) {
        try {
          localStorage.setItem(`filler ${n}`, "x".repeat(size));
        } catch {
          size >>= 1;
        }
      }
    });
    await player.tap();
    await player.hears("fault_storage_refused");
    await player.swipe("right");
    await player.rest();
    assert.equal(await player.stored("save.json"), saveWith());
    await player.page.evaluate(() => localStorage.removeItem("filler 0"));
    await player.swipe("left");
    await player.hears("menu_saved");
    assert.equal(JSON.parse(await player.stored("save.json")).run.record.commands, "rl");
    assert.equal(player.heard.filter(({ cue }) => cue === "fault_storage_refused").length, 1);
  });

  test("with all storage forbidden it plays, and the save can be exported", async ({ newTab }) => {
    const player = await newTab();
    await player.page.evaluateOnNewDocument(() => {
      const get = () => {
        throw new DOMException("denied", "SecurityError");
      };
      for (const name of ["localStorage", "caches"]) Object.defineProperty(window, name, { get });
      Object.defineProperty(navigator, "serviceWorker", { get });
      navigator.locks.request = async () => get();
    });
    await (await player.open()).start("fault_storage_refused");
    await player.tap();
    await player.hears("tut_pulse");
    await leave(player);
    await player.reads("#problem", /will not save/);
    assert.match(await exported(player, "save.json"), /"lesson"/);
  });
});
