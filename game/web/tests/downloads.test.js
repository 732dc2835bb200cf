// Downloads that are slow, cut off or damaged.

import assert from "node:assert/strict";

import { siteIn } from "./support/host.js";
import { inBrowsers } from "./support/rig.js";
import { until } from "./support/until.js";

const AFTER_FIRST_PACK = /^banks\/(?!.*\.first-)/;

inBrowsers(["chromium"], (test) => {
  test("the first word needs under 2 MB, and one voice under 12 MB", async ({ newTab, host }) => {
    host.held = AFTER_FIRST_PACK;
    const player = await (await newTab()).open();
    await player.start();
    assert.ok(host.sentBytes < 2e6, `${host.sentBytes} bytes`);
    const site = siteIn();
    const size = (files) => files.reduce((sum, file) => sum + file.bytes, 0);
    for (const { locale, gender } of site.banks.filter((bank) => bank.locale)) {
      const banks = site.banks.filter(
        (b) => !b.locale || (b.locale === locale && b.gender === gender),
      );
      assert.ok(size([...site.shell, ...banks]) < 12e6, `${locale} ${gender}`);
    }

    await player.tap();
    await player.reads("#trouble", /Downloading sounds/);
    host.held = undefined;
    await player.hears("tut_pulse");
    assert.deepEqual(
      host.requested.filter((path) => /voice-(?!en-female)/.test(path)),
      [],
    );
  });

  for (const [fault, words] of [
    ["failing", /could not be downloaded/],
    ["damaged", /was damaged/],
  ]) {
    test(`a ${fault} program is named, and can be tried again`, async ({ newTab, host }) => {
      host[fault] = /program\.bin/;
      const player = await newTab();
      await player.page.goto(host.url);
      await player.reads("#problem", words);
      await player.reads("#problem", /program\.bin/);
      host[fault] = undefined;
      await Promise.all([
        player.page.waitForNavigation(),
        fault === "failing" ? player.tap() : player.page.click("#retry"),
      ]);
      await (await player.hasLoaded()).start();
    });

    test(`a ${fault} bank is spoken of, and a touch tries again`, async ({ newTab, host }) => {
      host.held = AFTER_FIRST_PACK;
      const player = await (await (await newTab()).open()).start();
      await player.tap();
      await player.reads("#trouble", /Downloading sounds/);
      [host[fault], host.held] = [AFTER_FIRST_PACK, undefined];
      await player.hears("fault_download_failed");
      await player.reads("#trouble", words);
      host[fault] = undefined;
      await player.tap();
      await player.hears("tut_pulse");
      await player.reads("#trouble", /^$/);
    });
  }

  test("tapping again and again while it loads does no harm", async ({ newTab, host }) => {
    host.held = /program\.bin/;
    const player = await newTab();
    await player.page.goto(host.url);
    await player.tap();
    await player.reads("#prompt", /Downloading/);
    await player.page.evaluate("dispatchEvent(new Event('pagehide'))");
    for (let n = 0; n < 2; n++) await player.rest().then(() => player.tap());
    host.held = undefined;
    await player.hears("sys_start");
    await player.tap();
    await until("the tutorial is saved", () => player.stored("save.json"));
    assert.deepEqual(
      player.heard.filter(({ cue }) => /^(fault_|intro)/.test(cue)).map(({ cue }) => cue),
      ["intro"],
    );
  });

  test("offline, a voice that has not come gives way to one that has", async ({ newTab, host }) => {
    const player = await (await newTab()).open();
    await player.reads("#progress", /All downloaded/);
    host.stop();
    await (await player.open("?locale=zh")).start("fault_voice_unavailable");
    assert.equal(player.scene.preferences.locale, "en");
  });

  test("a page whose script is missing says so", async ({ newTab, host }) => {
    host.failing = /session\.js/;
    const player = await newTab();
    await player.page.goto(host.url);
    await player.sees("#no-script a");
  });

  test("a damaged copy in the browser is fetched anew", async ({ newTab }) => {
    const player = await (await newTab()).open();
    await player.reads("#progress", /All downloaded/);
    await player.page.evaluate(async () => {
      const cache = await caches.open((await caches.keys())[0]);
      const binary = (await cache.keys()).filter(({ url }) => /\.(bin|bank)$/.test(url));
      await Promise.all(binary.map((key) => cache.put(key, new Response("rot"))));
    });
    await (await player.open()).start();
  });

  test("another voice is fetched when it is chosen, or else the first goes on", async ({
    newTab,
    host,
  }) => {
    const player = await (await newTab()).open();
    await player.reads("#progress", /All downloaded/);
    await player.page.click("#use-buttons");
    await player.hears("sys_start");
    await player.page.click("#pad [value=menu]");
    await player.choose(/Speech/);
    host.failing = /./;
    await player.choose(/Voice|Narrator/);
    await player.hears("fault_voice_unavailable");
    assert.equal(JSON.parse(await player.stored("settings.json")).voice, "female");
    host.failing = undefined;
    await player.choose(/Voice|Narrator/);
    await player.hears("val_male");
    await until("the voice has changed", () => player.scene.preferences.voice === "male");
  });
});
