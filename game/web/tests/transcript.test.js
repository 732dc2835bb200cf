// The WebAssembly program against the desktop's `headless`.

import assert from "node:assert/strict";
import { test } from "node:test";

import { BareGame, site } from "./support/bare_game.js";
import { example, headless, saveWith } from "./support/desktop.js";
import { AWAKE_DB, level, samplesOf } from "./support/listening.js";

const LEAD_IN_MS = 600;

/** Seeded random play. It ends with the run, since only the page then offers a link. */
function script(files, moves) {
  const gestures = ["tap", "tap", "tap", "up", "up", "up", "left", "right", "down", "hold"];
  let random = 1;
  const next = (count) => (random = (random * 48_271) % 2_147_483_647) % count;
  const turns = Array.from({ length: moves }, () => [
    `wait ${300 + next(1500)}`,
    gestures[next(gestures.length)],
    "state",
  ]);
  const commands = ["wait 1000", "tap", ...turns.flat()];
  const { answers } = headless(files, commands);
  // A run that follows the tutorial has a seed of its own on each side.
  const seed = answers.find(({ state }) => state)?.state.seed;
  const end = answers.findIndex(
    ({ state }) => state && (state.screen === "settle" || state.seed !== seed),
  );
  return commands.slice(0, end < 0 ? undefined : end - 2).filter((command) => command !== "state");
}

/** Returns the mix. `whileStopped` is called whenever the game waits for a bank. */
function perform(game, commands, whileStopped = assert.fail) {
  const blocks = [];
  const waitForBanks = () => {
    while (game.awaitedBank !== null) whileStopped(game.awaitedBank);
  };
  for (const [command, ms] of commands.map((line) => line.split(" "))) {
    waitForBanks();
    if (command !== "wait") game.gesture(command);
    for (let n = 0; n < (ms ?? 0); n++) {
      waitForBanks();
      blocks.push(game.render());
    }
  }
  waitForBanks();
  return blocks;
}

const CASES = {
  "the tutorial in Mandarin": {},
  "a classic run from a fight on": { "save.json": example("save-1-classic") },
  "the Deep from a work on": { "save.json": example("save-3-deep") },
  "the Deep in English, faster and in one ear": {
    "save.json": example("save-1-deep"),
    "settings.json": example("settings-1"),
  },
};

for (const [name, files] of Object.entries(CASES)) {
  test(`${name} has the same transcript, save and mix`, () => {
    const commands = script(files, 120);
    const desktop = headless(files, commands);
    const game = new BareGame().addAllBanks().start(files);
    // These settings have a wireless link's delay.
    if ("settings.json" in files) game.wait(LEAD_IN_MS);
    const blocks = perform(game, commands);
    const transcript = desktop.answers.flatMap((answer) => answer.sounds);
    assert.ok(transcript.length > 60, `only ${transcript.length} sounds`);
    assert.deepEqual(game.transcript, transcript);
    game.tell({ type: "pause" });
    assert.equal(game.files["save.json"], desktop.save);

    // The codecs differ, so the mixes are compared by their level in each tenth of a second.
    const samples = samplesOf(desktop.wav);
    const gaps = [];
    for (let ms = 1000; ms + 100 <= blocks.length; ms += 100) {
      const own = level(blocks.slice(ms, ms + 100).flatMap((block) => [...block]));
      gaps.push(Math.abs(own - level(samples.subarray(96 * ms, 96 * (ms + 100)))));
    }
    gaps.sort((a, b) => a - b);
    const [middle, most] = [0.5, 0.95].map((share) => gaps[Math.floor(share * gaps.length)]);
    assert.ok(middle < 0.3 && most < 1.5, `the levels differ by ${middle} and ${most} dB`);
  });
}

test("a game whose banks each come late goes the same way", () => {
  const files = { "save.json": example("save-1-deep") };
  const commands = script(files, 40);
  const game = new BareGame().start(files);
  const awaited = [];
  perform(game, commands, (place) => {
    awaited.push(site.banks[place].name);
    game.wait(700);
    game.addBank(place);
  });
  assert.ok(awaited.length >= 5, `it waited only for ${awaited}`);
  assert.deepEqual(
    game.transcript,
    headless(files, commands).answers.flatMap((a) => a.sounds),
  );
});

test("a wireless link is woken before the first word, and again after a pause", () => {
  const game = new BareGame().addAllBanks().start({ "settings.json": example("settings-1") });
  const levelOfNext = (ms) => level(Array.from({ length: ms }, () => [...game.render()]).flat());
  for (let visit = 0; visit < 2; visit++) {
    assert.equal(levelOfNext(LEAD_IN_MS).toFixed(1), AWAKE_DB.toFixed(1));
    assert.ok(levelOfNext(500) > -40, "nothing is said");
    game.tell({ type: "pause" });
    game.tell({ type: "resume", choices: {}, hasReader: false, storage: "working" });
  }
});

test("time does not stand still for music, an ambience or a landmark", () => {
  const files = { "save.json": example("save-1-deep") };
  const commands = script(files, 40);
  const game = new BareGame();
  site.banks.forEach((bank, place) => bank.name.startsWith("music") || game.addBank(place));
  perform(game.start(files), commands);
  assert.deepEqual(
    game.transcript,
    headless(files, commands).answers.flatMap((a) => a.sounds),
  );
});

test("a link's seed gives the cave of --seed", () => {
  const files = { "save.json": saveWith() };
  const game = new BareGame().addAllBanks().start(files, "seed=7");
  perform(game, ["wait 500", "tap"]);
  assert.equal(game.files["save.json"], headless(files, ["tap"], ["--seed", "7"]).save);
});

test("a move is refused, and time stands still, while a sound is missing", () => {
  const game = new BareGame();
  site.banks.forEach((bank, place) => bank.name.includes(".first.") && game.addBank(place));
  game.start({ "save.json": example("save-1-classic") }).gesture("tap");
  game.wait(3000);
  assert.notEqual(game.awaitedBank, null);
  const [before, quiet] = [game.news.length, level(game.render())];
  game.gesture("left");
  game.wait(10);
  assert.ok(level(game.render()) > quiet + 20, "the refusal is not heard");
  game.wait(20_000);
  assert.deepEqual(game.news.slice(before), []);
});
