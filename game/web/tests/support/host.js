// A plain host, which serves the site from a subfolder with no special headers. A test can break it.

import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

export const PROJECT = fileURLToPath(new URL("../../../..", import.meta.url));
export const SITE = join(PROJECT, "build/dist/web");
const FOLDER = encodeURI("/games/回声 cavern/");

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
};

/** What `dist` has written into a site's page. @returns {import("../../page/app/protocol.js").Site} */
export function siteIn(folder = SITE) {
  const index = join(folder, "index.html");
  if (!existsSync(index)) throw new Error(`there is no ${index}; run \`cargo tools dist --web\``);
  return JSON.parse(readFileSync(index, "utf8").split('id="site">')[1].split("</script>")[0]);
}

export class Host {
  folder = SITE;
  /** Paths for which the connection is cut. @type {RegExp | undefined} */
  failing;
  /** Paths that come with one wrong byte. @type {RegExp | undefined} */
  damaged;
  /** Paths that are not answered for as long as they match. @type {RegExp | undefined} */
  held;
  /** One line that all responses share. @type {{ bitsPerSecond: number, roundTripMs: number } | undefined} */
  line;
  /** @type {string[]} */
  requested = [];
  sentBytes = 0;
  url = "";
  #lineFreeAt = 0;
  #server = createServer((request, response) => this.#answer(request, response));

  async start() {
    await new Promise((resolve) => this.#server.listen(0, "127.0.0.1", () => resolve(null)));
    const { port } = /** @type {import("node:net").AddressInfo} */ (this.#server.address());
    this.url = `http://localhost:${port}${FOLDER}`;
    return this;
  }

  stop() {
    this.held = undefined;
    this.#server.close();
    this.#server.closeAllConnections();
  }

  /** @param {import("node:http").IncomingMessage} request @param {import("node:http").ServerResponse} response */
  async #answer(request, response) {
    const { pathname } = new URL(request.url ?? "", this.url);
    const path = decodeURI(pathname.replace(FOLDER, "")) || "index.html";
    this.requested.push(path);
    while (this.held?.test(path)) await sleep(20);
    if (this.failing?.test(path)) return void response.destroy();
    const file = join(this.folder, path);
    if (!pathname.startsWith(FOLDER) || !existsSync(file))
      return void response.writeHead(404).end();
    const bytes = readFileSync(file);
    if (this.damaged?.test(path)) bytes[bytes.length >> 1] ^= 1;
    if (this.line) await sleep(this.line.roundTripMs);
    const type = TYPES[extname(path)] ?? "application/octet-stream";
    response.writeHead(200, { "Content-Type": type, "Content-Length": bytes.length });
    for (let sent = 0; sent < bytes.length; sent += 16_384) {
      const part = bytes.subarray(sent, sent + 16_384);
      await this.#waitForLine(part.length);
      response.write(part);
      this.sentBytes += part.length;
    }
    response.end();
  }

  /** @param {number} bytes */
  async #waitForLine(bytes) {
    if (!this.line) return;
    // A timer is a little late, which must not count as time in which the line stood idle.
    const start = Math.max(this.#lineFreeAt, performance.now() - 3);
    this.#lineFreeAt = start + (8000 * bytes) / this.line.bitsPerSecond;
    await sleep(this.#lineFreeAt - performance.now());
  }
}
