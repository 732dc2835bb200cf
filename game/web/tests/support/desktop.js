// The desktop game, which the web page has to agree with.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { PROJECT } from "./host.js";

const PROGRAM = process.env.ECHO_CAVERN ?? join(PROJECT, "target/debug/echo-cavern");

/** One of the files that release 0775e6d wrote. @param {string} name */
export const example = (name) =>
  readFileSync(join(PROJECT, `game/play/tests/stored/${name}.json`), "utf8");

/** A save in which the tutorial is done. @param {object} [run] */
export const saveWith = (run) => JSON.stringify({ schema: 1, meta: { tutorialDone: true }, run });

/** @param {object} settings */
export const settingsWith = (settings) => JSON.stringify({ schema: 1, ...settings });

/**
 * Runs `headless` on a data folder with these files.
 * @param {Record<string, string>} files
 * @param {string[]} script
 * @param {string[]} flags
 */
export function headless(files, script, flags = []) {
  const folder = mkdtempSync(join(tmpdir(), "cavern-"));
  try {
    for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
    const wav = join(folder, "mix.wav");
    const args = ["headless", "--data-dir", folder, "--wav", wav, ...flags];
    const lines = execFileSync(PROGRAM, args, { input: script.join("\n"), encoding: "utf8" });
    const answers = lines
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    const save = readFileSync(join(folder, "save.json"), "utf8");
    return { answers, save, wav: readFileSync(wav) };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
