// Someone with the page open in a tab: what they do, and what they have heard.

import { setTimeout as sleep } from "node:timers/promises";

import { until } from "./until.js";

/** @import { News, Scene } from "../../page/app/protocol.js" */

export const PHONE = { width: 360, height: 640, hasTouch: true, isMobile: true };
export const DESKTOP = { width: 1024, height: 700 };
const SWIPES = { up: [0, -70], down: [0, 70], left: [-70, 0], right: [70, 0] };
const PREFIX = "echo-cavern/";

export class Player {
  /** All that the game has told this page, over every load. @type {News[]} */
  news = [];
  /** Errors in the page's console. @type {string[]} */
  errors = [];
  /** Where in `news` the last wait ended. */
  #cursor = 0;

  /** @param {import("puppeteer-core").Page} page @param {string} url */
  constructor(page, url) {
    this.page = page;
    this.url = url;
  }

  /**
   * @param {import("puppeteer-core").BrowserContext} context
   * @param {string} url
   * @param {import("puppeteer-core").Viewport} viewport
   */
  static async in(context, url, viewport) {
    const player = new Player(await context.newPage(), url);
    const { page } = player;
    await page.setViewport(viewport);
    await page.exposeFunction("report", (/** @type {News} */ news) => player.news.push(news));
    await page.evaluateOnNewDocument('addEventListener("cavern", (e) => void report(e.detail))');
    page.on("pageerror", (error) => player.errors.push(String(error)));
    return player;
  }

  /** Opens the start page, and waits for the program. */
  async open(query = "") {
    await this.page.goto(this.url + query);
    return this.hasLoaded();
  }

  async hasLoaded() {
    await until("the page has loaded", () => this.page.$("#languages [aria-pressed=true]"));
    this.#cursor = this.news.length;
    return this;
  }

  /** Makes these the browser's only stored files, before the game is opened. @param {Record<string, string>} files */
  async store(files) {
    await this.page.goto(`${this.url}playing.html`);
    await this.page.evaluate(() => localStorage.clear());
    const entries = Object.entries(files).map(([name, text]) => [PREFIX + name, text]);
    await this.page.evaluate((all) => all.forEach(([k, v]) => localStorage.setItem(k, v)), entries);
    return this;
  }

  /** @param {string} name */
  stored(name) {
    return this.page.evaluate((key) => localStorage.getItem(key), PREFIX + name);
  }

  /** @param {string} selector */
  text(selector) {
    return this.page.$eval(selector, (element) => element.textContent ?? "");
  }

  /** @param {string} selector @param {RegExp} pattern */
  reads(selector, pattern) {
    return until(`${selector} reads ${pattern}`, async () =>
      pattern.test(await this.text(selector)),
    );
  }

  /** @param {string} selector */
  sees(selector) {
    return this.page.waitForSelector(selector, { visible: true });
  }

  get heard() {
    return this.news.filter((news) => news.type === "heard");
  }

  get scene() {
    return /** @type {Scene} */ (this.news.findLast((news) => news.type === "scene"));
  }

  /** Waits for the next of these cues, after the one last waited for. @param {string[]} cues */
  async hears(...cues) {
    const isIt = (/** @type {News} */ news, /** @type {number} */ n) =>
      n >= this.#cursor && news.type === "heard" && cues.includes(news.cue);
    try {
      this.#cursor = await until(`${cues} is heard`, () => this.news.findIndex(isIt) + 1);
    } catch (error) {
      const last = this.heard.slice(-12).map((sound) => sound.cue);
      throw new Error(`last heard: ${last.join(" ")}; errors: ${this.errors}`, { cause: error });
    }
    return /** @type {News & { type: "heard" }} */ (this.news[this.#cursor - 1]);
  }

  /** A place where the start page has no control. */
  tap(x = 20, y = 40) {
    return this.page.touchscreen.tap(x, y);
  }

  /** @param {keyof SWIPES} way */
  async swipe(way, [x, y] = [180, 300]) {
    const [dx, dy] = SWIPES[way];
    const finger = await this.page.touchscreen.touchStart(x, y);
    await finger.move(x + dx / 2, y + dy / 2);
    await finger.move(x + dx, y + dy);
    await finger.end();
  }

  async hold() {
    const finger = await this.page.touchscreen.touchStart(180, 500);
    await this.hears("ok");
    await finger.end();
  }

  async tapWithTwoFingers() {
    const { touchscreen } = this.page;
    const fingers = [
      await touchscreen.touchStart(120, 300),
      await touchscreen.touchStart(220, 310),
    ];
    for (const finger of fingers) await finger.end();
  }

  /** Clicks on the item of the menu that has these words. @param {RegExp} words */
  async choose(words) {
    const place = () => (this.scene.menu?.items.findIndex((item) => words.test(item)) ?? -1) + 1;
    const item = `#items button:nth-child(${await until(`the menu has ${words}`, place)})`;
    await this.page.$eval(item, (button) => /** @type {HTMLElement} */ (button).click());
  }

  /** Starts the game with a tap, and waits for Title's prompt. */
  async start(prompt = "sys_start") {
    await this.tap();
    await this.hears(prompt);
    return this;
  }

  /** Two taps or steps closer together than this may count as one. */
  rest() {
    return sleep(450);
  }
}
