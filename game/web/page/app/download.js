// Gets the site's files, checks them, and keeps them for offline play.

import { root } from "./site.js";

/** @import { SiteFile } from "./protocol.js" */

/** A connection that brings nothing for this long has failed. */
const PATIENCE_MS = 15_000;

export class DownloadError extends Error {
  /** @param {SiteFile} file @param {"failed" | "damaged"} kind */
  constructor({ url }, kind) {
    super(`${url}: the download ${kind === "failed" ? "failed" : "was damaged"}`);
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

/** @param {SiteFile} file @param {RequestCache} cache */
async function fetchWhole(file, cache) {
  const giveUp = new AbortController();
  let timer = setTimeout(() => giveUp.abort(), PATIENCE_MS);
  const bytes = new Uint8Array(file.bytes);
  let filled = 0;
  try {
    const response = await fetch(root + file.url, { cache, signal: giveUp.signal });
    const reader = response.ok ? response.body?.getReader() : undefined;
    if (!reader) throw new Error(`status ${response.status}`);
    for (let part; (part = (await reader.read()).value); filled += part.length) {
      // A file that is too long is not ours, so none of the rest is needed.
      if (filled + part.length > bytes.length) break;
      bytes.set(part, filled);
      clearTimeout(timer);
      timer = setTimeout(() => giveUp.abort(), PATIENCE_MS);
    }
  } catch {
    throw new DownloadError(file, "failed");
  } finally {
    clearTimeout(timer);
    giveUp.abort();
  }
  if (!(await isWhole(bytes.buffer, file))) throw new DownloadError(file, "damaged");
  return bytes;
}

/**
 * @param {SiteFile} file
 * @returns {Promise<{ bytes: Uint8Array<ArrayBuffer>, isKept: Promise<boolean> }>}
 * @throws {DownloadError}
 */
export async function download(file) {
  const cache = await openCache();
  const key = root + file.url;
  const kept = await cache
    ?.match(key)
    .then((response) => response?.arrayBuffer())
    .catch(() => undefined);
  if (kept && (await isWhole(kept, file))) {
    return { bytes: new Uint8Array(kept), isKept: Promise.resolve(true) };
  }
  if (kept) await cache?.delete(key);
  // The browser's own cache may hold the damage, so the second try goes past it.
  const bytes = await fetchWhole(file, "default").catch(() => fetchWhole(file, "reload"));
  const isKept = Promise.resolve(cache?.put(key, new Response(bytes))).then(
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
