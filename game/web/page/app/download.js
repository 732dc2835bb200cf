// Gets the site's files, checks them, and keeps them for offline play.

import { root } from "./site.js";

/** @import { SiteFile } from "./protocol.js" */

/** A connection that brings nothing for this long has failed. */
const PATIENCE_MS = 15_000;

export class DownloadError extends Error {
  /**
   * @param {{ url: string }} file
   * @param {"failed" | "damaged" | "gone"} kind A file is gone when the site has a new version.
   */
  constructor({ url }, kind) {
    super(`${url}: ${kind}`);
    this.file = url.slice(url.lastIndexOf("/") + 1);
    this.kind = kind;
  }
}

/** The service worker reads the same cache. A browser may refuse it, and then nothing is kept. */
async function openCache() {
  try {
    return await caches.open(`echo-cavern ${root}`);
  } catch {
    return undefined;
  }
}

/** @param {ArrayBuffer} bytes @param {SiteFile} file */
async function isWhole(bytes, { integrity }) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return integrity === `sha256-${btoa(String.fromCharCode(...digest))}`;
}

/**
 * `fetch` tells of progress only through a stream, whose parts would double the memory used.
 * @param {SiteFile} file
 * @param {boolean} isAfresh
 * @returns {Promise<XMLHttpRequest>}
 */
function request(file, isAfresh) {
  const xhr = Object.assign(new XMLHttpRequest(), { responseType: "arraybuffer" });
  const giveUp = () => xhr.abort();
  let timer = setTimeout(giveUp, PATIENCE_MS);
  xhr.onprogress = ({ loaded }) => {
    clearTimeout(timer);
    // A file that is too long is not ours.
    timer = setTimeout(giveUp, loaded > file.bytes ? 0 : PATIENCE_MS);
  };
  xhr.open("GET", root + file.url);
  if (isAfresh) xhr.setRequestHeader("Cache-Control", "no-cache");
  xhr.send();
  return new Promise((resolve) => {
    xhr.onloadend = () => {
      clearTimeout(timer);
      resolve(xhr);
    };
  });
}

/** @param {SiteFile} file @param {boolean} isAfresh */
async function fetchWhole(file, isAfresh) {
  const { status, response } = await request(file, isAfresh);
  if (status !== 200) throw new DownloadError(file, status === 404 ? "gone" : "failed");
  if (!(await isWhole(response, file))) throw new DownloadError(file, "damaged");
  return new Uint8Array(/** @type {ArrayBuffer} */ (response));
}

/** A file from an earlier download, if it is still whole. @param {SiteFile} file */
export async function findKept(file) {
  const cache = await openCache();
  try {
    const kept = await (await cache?.match(root + file.url))?.arrayBuffer();
    if (kept && (await isWhole(kept, file))) return new Uint8Array(kept);
    // The service worker would answer with it.
    if (kept) await cache?.delete(root + file.url);
  } catch {
    // A cache that cannot be read has nothing.
  }
  return undefined;
}

/**
 * @param {SiteFile} file
 * @returns {Promise<{ bytes: Uint8Array<ArrayBuffer>, isKept: Promise<boolean> }>}
 * @throws {DownloadError}
 */
export async function download(file) {
  const kept = await findKept(file);
  if (kept) return { bytes: kept, isKept: Promise.resolve(true) };
  const cache = await openCache();
  // The browser's own cache may hold the damage, so the second try goes past it.
  const bytes = await fetchWhole(file, false).catch(() => fetchWhole(file, true));
  const isKept = Promise.resolve(cache?.put(root + file.url, new Response(bytes))).then(
    () => cache !== undefined,
    () => false,
  );
  return { bytes, isKept };
}

/** A plain host compresses nothing, so some files are compressed ahead. @param {SiteFile} file */
export async function downloadCompressed(file) {
  const packed = new Blob([(await download(file)).bytes]).stream();
  const plain = packed.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(plain).arrayBuffer());
}
