// The site's own program and banks with no browser, on a clock that a test moves.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";

import { Kind, Program } from "../../page/app/threads/program.js";
import { SITE, siteIn } from "./host.js";

/** @import { Control, Files, News, Request } from "../../page/app/protocol.js" */

export const site = siteIn();
const read = (/** @type {{ url: string }} */ { url }) => readFileSync(join(SITE, url));
const module = new WebAssembly.Module(gunzipSync(read(site.program)));
const catalog = new Uint8Array(gunzipSync(read(site.catalog)));

export function newProgram() {
  const program = new Program(new WebAssembly.Instance(module));
  program.receive({ kind: Kind.CATALOG, bytes: catalog });
  return program;
}

/** @type {Record<string, Control[]>} */
const GESTURES = {
  tap: [{ type: "down", x: 0, y: 0 }, { type: "up" }],
  hold: [{ type: "button", action: "hold" }],
};
for (const [name, [x, y]] of Object.entries({
  up: [0, -50],
  down: [0, 50],
  left: [-50, 0],
  right: [50, 0],
})) {
  GESTURES[name] = [{ type: "down", x: 0, y: 0 }, { type: "move", x, y }, { type: "up" }];
}

export class BareGame {
  #game = newProgram();
  #decoder = newProgram();
  /** @type {News[]} */
  news = [];
  /** @type {Files} */
  files = {};
  /** @type {number | null} */
  awaitedBank = null;

  /** @param {Files} files @param {string} query */
  start(files, query = "") {
    const visit = { files, query: [...new URLSearchParams(query)], language: "zh", choices: {} };
    const machine = { entropy: 1, today: 20_000, hasReader: false, hasImportedSave: false };
    this.tell({ type: "start", visit, device: "touch", storage: "working", ...machine });
    return this;
  }

  /** @param {number} place */
  addBank(place) {
    const bytes = new Uint8Array(read(site.banks[place]));
    this.#decoder.receive({ kind: Kind.BANK, bytes, place });
    this.#settle();
  }

  addAllBanks() {
    site.banks.forEach((_, place) => this.addBank(place));
    return this;
  }

  /** @param {Request} request */
  tell(request) {
    this.#game.receive({
      kind: Kind.REQUEST,
      bytes: new TextEncoder().encode(JSON.stringify(request)),
    });
    this.#settle();
  }

  /** @param {string} name */
  gesture(name) {
    GESTURES[name].forEach((control) => this.tell({ type: "control", control }));
  }

  /** The next millisecond's samples, left and right in turn. */
  render() {
    const samples = this.#game.render(48).slice();
    this.#settle();
    return samples;
  }

  /** @param {number} ms */
  wait(ms) {
    for (let n = 0; n < ms; n++) this.render();
  }

  /** In the form of `headless`. */
  get transcript() {
    const heard = this.news.filter((news) => news.type === "heard");
    return heard.map(({ t, kind, cue, gain, side, rate }) => ({
      ...{ t, kind, cue, gain },
      ...(side && { side, rate }),
    }));
  }

  /** Carries packets until neither side has anything left to do. */
  #settle() {
    for (let isBusy = true; isBusy;) {
      isBusy = this.#decoder.work();
      for (const [from, to] of [
        [this.#game, this.#decoder],
        [this.#decoder, this.#game],
      ]) {
        for (let packet; (packet = from.take()); isBusy = true) {
          if (packet.kind !== Kind.NEWS) to.receive(packet);
          else JSON.parse(new TextDecoder().decode(packet.bytes)).forEach(this.#hear);
        }
      }
    }
  }

  /** @param {News} news */
  #hear = (news) => {
    if (news.type === "fault") throw new Error(news.text);
    if (news.type === "scene") this.awaitedBank = news.awaitedBank;
    if (news.type === "store") news.files.forEach(({ name, text }) => (this.files[name] = text));
    this.news.push(news);
  };
}
