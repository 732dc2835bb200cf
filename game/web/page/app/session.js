// One visit: the game is loaded, started, paused and taken up again.

import { queryOf } from "./address.js";
import { Banks } from "./banks.js";
import { reloadNewest } from "./device/offline.js";
import { Shelf } from "./device/shelf.js";
import { Speaker } from "./device/speaker.js";
import { DownloadError } from "./download.js";
import { Engine } from "./engine.js";

/** @import { Choices, Device, News, Preview, Request, Scene, Storage } from "./protocol.js" */

const DAY_MS = 24 * 60 * 60 * 1000;

/**
 * How the player has chosen to play.
 * @typedef {object} Way
 * @property {Device} device
 * @property {boolean} hasButtons
 * @property {boolean} hasReader Whether they found one of the page's controls, and so can read it.
 */

export class Session {
  /** `starting` lasts from the tap until the sound runs. @type {"lobby" | "starting" | "playing"} */
  phase = "lobby";
  /** @type {Way} */
  way = { device: "touch", hasButtons: false, hasReader: false };
  shelf = new Shelf();
  /** @type {Engine | undefined} */
  engine;
  /** @type {Banks | undefined} */
  banks;
  /** How the game would start. @type {Preview | undefined} */
  preview;
  /** What the game shows, for as long as there is one to go back to. @type {Scene | undefined} */
  scene;
  /** What has been changed on the start page, and not yet told to the game. @type {Choices} */
  choices = {};
  /** @type {Storage} */
  storage = "working";
  /** What has stopped the program, for good. @type {unknown} */
  fault;
  hasNoSound = false;

  /** The address as it asks for a run. @type {URLSearchParams} */
  #query = queryOf(location.search);
  #speaker = new Speaker(() => this.pause());
  #isGameOpen = false;
  #hasImportedSave = false;
  #toldFailures = "";
  /** Counts the starts and the pauses, so that a start can tell that it has been called off. */
  #turn = 0;
  #loaded;
  #onChange;
  #onNews;

  /** @param {() => void} onChange @param {(news: News) => void} onNews */
  constructor(onChange, onNews) {
    this.#onChange = onChange;
    this.#onNews = onNews;
    this.#loaded = this.#load().catch((error) => this.#fail(error));
  }

  get preferences() {
    const known = (this.scene ?? this.preview)?.preferences;
    return known && { ...known, ...this.choices };
  }

  /** What is in the player's way, or soon will be. */
  get failure() {
    const failures = this.banks?.failures;
    const awaited = failures?.get(this.scene?.awaitedBank ?? -1);
    return this.fault ?? awaited ?? failures?.values().next().value;
  }

  /** @param {Choices} choices */
  choose(choices) {
    Object.assign(this.choices, choices);
    this.#look();
  }

  /** Has to be called while a tap or a key is being handled. @param {Way} way */
  async play(way) {
    // A start may be repeated, since the browser may not have counted the first as a gesture.
    if (this.phase === "playing") return;
    if (this.fault) return this.retry();
    const turn = ++this.#turn;
    Object.assign(this, { phase: "starting", way, hasNoSound: false });
    const [hasSound] = await Promise.all([this.#speaker.start(), this.#loaded, this.#onChange()]);
    const storage = await this.claimShelf();
    if (turn !== this.#turn) return this.phase === "lobby" ? this.#letGo() : undefined;
    if (!hasSound) {
      this.hasNoSound = true;
      return this.pause();
    }
    const { hasReader } = way;
    if (this.#isGameOpen) this.tell({ type: "resume", choices: this.choices, hasReader, storage });
    else this.#openGame(storage);
    Object.assign(this, { phase: "playing", choices: {} });
    this.#onChange();
  }

  pause() {
    if (this.phase === "lobby") return;
    if (this.phase === "playing") this.tell({ type: "pause" });
    this.phase = "lobby";
    this.#turn++;
    this.#letGo();
    this.#onChange();
  }

  /** @param {Request} request */
  tell(request) {
    if (this.#isGameOpen) this.engine?.tell(request);
  }

  /** The next start reads the files again. @param {"save" | "settings"} kind */
  noteImported(kind) {
    this.#hasImportedSave ||= kind === "save";
    if (kind === "settings") this.choices = {};
    this.#closeGame();
    this.#look();
  }

  /** Goes on from what another tab has stored, unless this one is playing apart from it. */
  catchUp() {
    const isApart = this.#isGameOpen && this.storage === "taken";
    if (this.phase === "playing" || isApart || !this.shelf.catchUp()) return;
    this.#closeGame();
    this.#look();
  }

  /** Asks for the right to write. A pause gives it up. */
  async claimShelf() {
    this.storage = await this.shelf.claim();
    this.catchUp();
    return this.storage;
  }

  /** Tries again whatever has failed. Only the page as a whole can mend some things. */
  retry() {
    const isOutdated = this.failure instanceof DownloadError && this.failure.kind === "gone";
    if (this.fault || this.hasNoSound || isOutdated) reloadNewest();
    else this.banks?.retry();
  }

  async #load() {
    const engine = await Engine.load(
      this.#speaker.context,
      (news) => this.#hear(news),
      (error) => this.#fail(error),
    );
    this.engine = engine;
    this.banks = new Banks(
      (place, bytes) => engine.addBank(place, bytes),
      () => this.#followDownloads(),
    );
    this.#look();
  }

  /** @param {unknown} error */
  #fail(error) {
    console.error(error);
    this.fault = error;
    this.pause();
    this.#onChange();
  }

  #visit() {
    const [query, language] = [[...this.#query], navigator.language];
    return { files: this.shelf.files, query, language, choices: this.choices };
  }

  /** Works out how the game would start, and gets the banks for that. */
  #look() {
    this.preview = this.engine?.preview(this.#visit());
    if (this.preferences) this.banks?.want(this.preferences, null);
    this.#onChange();
  }

  /** @param {Storage} storage */
  #openGame(storage) {
    this.#isGameOpen = true;
    this.#look();
    this.tell({
      type: "start",
      visit: this.#visit(),
      entropy: crypto.getRandomValues(new Uint32Array(1))[0],
      today: Math.floor(Date.now() / DAY_MS),
      device: this.way.device,
      hasReader: this.way.hasReader,
      storage,
      hasImportedSave: this.#hasImportedSave,
    });
    this.#hasImportedSave = false;
    this.#toldFailures = "";
    this.#followDownloads();
  }

  #closeGame() {
    this.#isGameOpen = false;
    this.scene = undefined;
  }

  #letGo() {
    this.#speaker.stop();
    this.shelf.release();
  }

  #followDownloads() {
    const failed = [...(this.banks?.failures.keys() ?? [])].sort();
    if (String(failed) !== this.#toldFailures) this.tell({ type: "downloads", failed });
    this.#toldFailures = String(failed);
    this.#onChange();
  }

  /** @param {News} news */
  #hear(news) {
    if (news.type === "fault") return console.error(news.text);
    // What a closed game still says is out of date, and its save would undo an import.
    if (!this.#isGameOpen) return;
    if (news.type === "store") {
      this.storage = this.shelf.write(news.files);
      this.tell({ type: "stored", storage: this.storage });
    } else if (news.type === "scene") {
      this.scene = news;
      this.banks?.want({ ...news.preferences, ...this.choices }, news.awaitedBank);
      if (!news.isLinkWaiting) this.#forgetLink();
      this.#onChange();
    } else if (news.type === "line") {
      // The game has come to trust in a reader, and must go on doing so after a pause.
      this.way.hasReader = true;
    } else if (news.type === "quit") {
      this.#closeGame();
      this.pause();
      this.#look();
    }
    this.#onNews(news);
  }

  /** Once its run has begun, a link must not offer that run again at the next reload. */
  #forgetLink() {
    const kept = [...this.#query].filter(([name]) => /locale/i.test(name));
    this.#query = new URLSearchParams(kept);
    const search = kept.length > 0 ? `?${this.#query}` : "";
    if (location.search !== search)
      history.replaceState(history.state, "", location.pathname + search);
  }
}
