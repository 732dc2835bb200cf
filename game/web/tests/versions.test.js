// Installing the game, and replacing the site under its players.

import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { SITE, siteIn } from "./support/host.js";
import { inBrowsers } from "./support/rig.js";
import { until } from "./support/until.js";

const site = siteIn();
const NEXT = mkdtempSync(join(tmpdir(), "cavern-"));
after(() => rmSync(NEXT, { recursive: true }));

// The site as `dist` would write it after a change to the program, with one pack renamed.
const changedBank = site.banks.findLast((bank) => !bank.locale).url;
const renamed = [
  [site.app, "app-next/"],
  [changedBank, changedBank.replace(/\.[^.]+\.bank/, ".added-next.bank")],
];
cpSync(SITE, NEXT, { recursive: true });
for (const [before, now] of renamed) {
  renameSync(join(NEXT, before), join(NEXT, now));
  for (const file of ["index.html", "sw.js"].map((name) => join(NEXT, name))) {
    writeFileSync(file, readFileSync(file, "utf8").replaceAll(before, now));
  }
}

const versionOf = async (player) => JSON.parse(await player.text("#site")).app;
const keptUrls = ({ page }) =>
  page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    return (await cache.keys()).map((request) => request.url).join(" ");
  });
const update = ({ page }) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const { installing } = registration;
    while (installing?.state === "installing") await new Promise((go) => setTimeout(go, 20));
    return registration.waiting !== null;
  });

inBrowsers(["chromium"], (test) => {
  test("the browser finds nothing against installing it", async ({ newTab }) => {
    const player = await (await newTab()).open();
    const cdp = await player.page.createCDPSession();
    assert.deepEqual((await cdp.send("Page.getAppManifest")).errors, []);
    assert.deepEqual(await cdp.send("Page.getInstallabilityErrors"), { installabilityErrors: [] });
  });
});

inBrowsers(["chromium", "firefox"], (test) => {
  test("a new version leaves a run alone, and comes whole to the next page", async ({
    newTab,
    host,
  }) => {
    const player = await (await newTab()).open();
    await player.reads("#progress", /All downloaded/);
    await player.start();
    [host.folder, host.requested] = [NEXT, []];
    assert.ok(await update(player));
    assert.deepEqual(
      host.requested.filter((path) => path.startsWith("banks")),
      [renamed[1][1]],
    );
    await player.tap();
    await player.hears("tut_pulse");

    assert.equal(await versionOf(player), site.app);
    assert.ok((await keptUrls(player)).includes(changedBank), "a file in use has gone");

    host.stop();
    const later = await (await newTab()).open();
    assert.equal(await versionOf(later), "app-next/");
    await later.reads("#progress", /All downloaded/);
    await later.start();
    const loaded = () => performance.getEntriesByType("resource").map(({ name }) => name);
    assert.doesNotMatch(String(await later.page.evaluate(loaded)), new RegExp(site.app));

    // With no page of the game left open, the old version's files go.
    for (const { page } of [player, later]) await page.close();
    await until("the old files have gone", async () => {
      await sleep(1500);
      const last = await (await newTab()).open();
      const kept = await keptUrls(last);
      await last.page.close();
      return renamed.every(([before, now]) => !kept.includes(before) && kept.includes(now));
    });
  });

  test("a page whose banks the site no longer has moves on when asked", async ({
    newTab,
    host,
  }) => {
    host.held = new RegExp(changedBank);
    const player = await (await newTab()).open();
    await player.page.evaluate(async () => void (await navigator.serviceWorker.ready));
    [host.folder, host.held] = [NEXT, undefined];
    await player.reads("#problem", /new version/);
    await Promise.all([player.page.waitForNavigation(), player.page.click("#retry")]);
    assert.equal(await versionOf(player), "app-next/");
    await player.reads("#progress", /All downloaded/);
  });

  test("a new version that comes damaged is not taken", async ({ newTab, host }) => {
    const player = await (await newTab()).open();
    await player.reads("#progress", /All downloaded/);
    [host.folder, host.damaged] = [NEXT, /session\.js/];
    assert.ok(!(await update(player)));
    await (await player.open()).start();
    assert.equal(await versionOf(player), site.app);
  });
});
