// A phone's life: each way of losing the player pauses the game, and one tap brings it back.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

import { example } from "./support/desktop.js";
import { level } from "./support/listening.js";
import { inBrowsers } from "./support/rig.js";
import { until } from "./support/until.js";

/** Keeps hold of the page's audio objects, and gives it Safari's audio session. */
function watchAudio() {
  for (const name of ["AudioContext", "Audio"]) {
    window[name] = class extends window[name] {
      constructor(...args) {
        super(...args);
        window[`the${name}`] = this;
      }
    };
  }
  navigator.audioSession = { type: "auto" };
}

/** Safari stops the context by itself, and refuses to start it for as long as the call lasts. */
async function takeCall() {
  const context = window.theAudioContext;
  Object.defineProperty(context, "state", { value: "interrupted", configurable: true });
  context.resume = () => Promise.reject(new Error("interrupted"));
  context.dispatchEvent(new Event("statechange"));
}

function endCall() {
  delete window.theAudioContext.state;
  delete window.theAudioContext.resume;
}

async function inFight(newTab) {
  const player = await (await newTab()).store({ "save.json": example("save-1-classic") });
  await player.page.evaluateOnNewDocument(watchAudio);
  await (await player.open()).start("sys_continue_ask");
  await player.tap();
  await until("the fight goes on", () => player.scene.screen === "battle");
  return player;
}

const INTERRUPTIONS = {
  "a hidden tab": (_, newTab) => newTab(),
  "a change of audio devices": ({ page }) =>
    page.evaluate("navigator.mediaDevices.dispatchEvent(new Event('devicechange'))"),
  "the phone pausing its media": ({ page }) => page.evaluate("theAudio.pause()"),
  "a swipe back": ({ page }) => page.evaluate("history.back()"),
};

inBrowsers(["chromium"], (test) => {
  for (const [name, interrupt] of Object.entries(INTERRUPTIONS)) {
    test(`${name} pauses and saves a fight`, async ({ newTab, sound }) => {
      const player = await inFight(newTab);
      await player.page.evaluate(() => localStorage.clear());
      await interrupt(player, newTab);
      await player.reads("#prompt", /Paused/);
      assert.match(await until("it is saved", () => player.stored("save.json")), /"foeDir"/);
      await sleep(700);
      const [stop, heard] = [sound.record(), player.heard.length];
      await sleep(1500);
      assert.ok(level(stop()[0]) < -90, "the sound goes on");
      assert.equal(player.heard.length, heard);

      await player.page.bringToFront();
      const stopAgain = sound.record();
      await player.start("fault_audio_back");
      await sleep(700);
      assert.ok(level(stopAgain()[0]) > -35, "the sound is not back");
      assert.equal(player.scene.screen, "menu");
      await player.tap();
      await until("the fight goes on", () => player.scene.screen === "battle");
    });
  }

  test("Quit goes to the start page, and a tap starts again with sound", async ({
    newTab,
    sound,
  }) => {
    const player = await inFight(newTab);
    await player.tapWithTwoFingers();
    await player.choose(/Quit/i);
    await player.reads("#arrival", /floor 3/);
    const stop = sound.record();
    await player.start("sys_continue_ask");
    assert.ok(level(stop()[0]) > -30, "the narrator is not heard");
    await player.tap();
    await player.hears("sys_resumed");
  });

  test("an iPhone's call is waited out, and its silent switch passed", async ({ newTab }) => {
    const player = await inFight(newTab);
    assert.equal(await player.page.evaluate("navigator.audioSession.type"), "playback");
    await player.page.evaluate(takeCall);
    await player.reads("#prompt", /Paused/);
    await player.tap();
    await player.reads("#problem", /sound did not start/);
    await player.page.evaluate(endCall);
    await player.start("fault_audio_back");
  });
});
