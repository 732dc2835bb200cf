// Links that carry a run, and the one that the end of a run offers.

import assert from "node:assert/strict";

import { example, saveWith } from "./support/desktop.js";
import { inBrowsers } from "./support/rig.js";
import { until } from "./support/until.js";

const runOf = async (player) => JSON.parse(await player.stored("save.json")).run;

inBrowsers(["chromium"], (test) => {
  test("a link asks before it takes the place of a waiting run", async ({ newTab }) => {
    const waiting = example("save-1-classic");
    const player = await (await newTab()).store({ "save.json": waiting });
    await player.open("?seed=99&mode=deep&tier=2&locale=zh");
    await player.reads("#arrival", /第 3 层.*深渊.*99.*2/);
    await player.start("link_continue_ask");
    await player.swipe("right");
    await player.hears("sys_discard_ask");
    assert.equal(await player.stored("save.json"), waiting);
    await player.swipe("right");
    await until("the link's run has begun", async () => (await runOf(player)).seed === 99);
    const { mode, tier } = await runOf(player);
    assert.deepEqual([mode, tier], ["deep", 2]);
    await until("the link is used up", () =>
      player.page.evaluate("location.search === '?locale=zh'"),
    );
    assert.equal(await player.stored("settings.json"), null);
  });

  test("a link brings the daily run", async ({ newTab }) => {
    const player = await (await (await newTab()).store({ "save.json": saveWith() })).open("?daily");
    await player.start("link_daily");
    await player.tap();
    assert.equal((await until("it has begun", () => runOf(player))).mode, "deep");
  });

  test("a link survives a second question mark, and being escaped whole", async ({ newTab }) => {
    const player = await newTab();
    for (const query of [
      "?seed=47&mode=deep?utm_source=chat",
      "??seed=47&mode=deep",
      "?seed%3D47%26mode%3ddeep",
      "?seed=47&mode=deep&from=https://example.org/?seed=5&via=a%26seed%3D6",
    ]) {
      await player.open(query);
      assert.match(await player.text("#arrival"), /the Deep\. Seed 47\.$/, query);
    }
  });

  test("a link's text stays text", async ({ newTab }) => {
    const markup = "<img src=x onerror=x()>$&{}";
    const player = await (
      await newTab()
    ).open(`?seed=${encodeURIComponent(markup)}&locale=__proto__`);
    assert.ok((await player.text("#arrival")).includes(`seed=${markup}`));
    assert.equal(await player.page.$("#arrival *"), null);
    await player.start("link_unread");
  });

  test("the end of a run offers a link to its cave", async ({ newTab, context, host }) => {
    const dying = JSON.parse(example("save-1-classic"));
    delete dying.checksum;
    Object.assign(dying.run, { hp: 1, potions: 0 });
    await context.overridePermissions(host.url, ["clipboard-read", "clipboard-sanitized-write"]);
    const player = await (
      await (await newTab()).store({ "save.json": JSON.stringify(dying) })
    ).open();
    await player.start("sys_continue_ask");
    await player.tap();
    await player.hears("settle_again");
    await player.hold();
    await player.hears("link_share");
    const isFree = () =>
      [...Array(64).keys()].every((n) => document.elementFromPoint(180, 10 * n).id === "stage");
    assert.ok(await player.page.evaluate(isFree), "something would catch a tap");
    await player.swipe("up");
    await player.hears("link_copied");
    const link = `${host.url}?seed=7&mode=classic`;
    assert.equal(await player.page.evaluate("navigator.clipboard.readText()"), link);
    assert.equal(await player.text("#link"), link);
    await player.page.keyboard.press("h");
    await player.sees("#share-in-game");
    assert.match(await player.stored("replay.json"), /"seed": 7/);
  });
});
