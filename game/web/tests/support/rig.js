// Gives each test a browser with nothing stored, a host and a sound server.

import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";

import { launch } from "./browsers.js";
import { Host } from "./host.js";
import { PHONE, Player } from "./player.js";
import { SoundServer } from "./sound_server.js";

/**
 * @typedef {object} Rig
 * @property {Host} host
 * @property {SoundServer} sound
 * @property {import("puppeteer-core").BrowserContext} context
 * @property {(viewport?: import("puppeteer-core").Viewport) => Promise<Player>} newTab
 */

/**
 * @param {("chromium" | "firefox")[]} names
 * @param {(test: (title: string, body: (rig: Rig) => Promise<void>) => void) => void} define
 */
export function inBrowsers(names, define) {
  for (const name of names) {
    describe(name, () => {
      /** @type {SoundServer} */
      let sound;
      /** @type {import("puppeteer-core").Browser} */
      let browser;
      before(async () => {
        sound = await new SoundServer().start();
        browser = await launch(name, sound.env);
      });
      after(async () => {
        await browser?.close();
        await sound?.stop();
      });
      define((title, body) => it(title, () => withRig(browser, sound, body)));
    });
  }
}

/**
 * @param {import("puppeteer-core").Browser} browser
 * @param {SoundServer} sound
 * @param {(rig: Rig) => Promise<void>} body
 */
async function withRig(browser, sound, body) {
  // Each host has a port of its own, and so storage of its own.
  const [host, context] = [await new Host().start(), browser.defaultBrowserContext()];
  /** @type {Player[]} */
  const players = [];
  /** @type {Rig["newTab"]} */
  const newTab = async (viewport = PHONE) => {
    players.push(await Player.in(context, host.url, viewport));
    return players[players.length - 1];
  };
  try {
    await body({ host, sound, context, newTab });
    assert.deepEqual(
      players.flatMap((player) => player.errors),
      [],
    );
  } finally {
    for (const { page } of players) if (!page.isClosed()) await page.close();
    host.stop();
  }
}
