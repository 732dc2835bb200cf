// Keeps one whole version of the site, so that the game plays offline.
//
// A new version is fetched beside the old one, and takes over only when no page of the old one is
// playing. Each file's key names its version or its content, so the two can never mix.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SITE = /** @type {import("./app/protocol.js").Site} */ (/** @type {unknown} */ ("{{site}}"));
const ROOT = worker.registration.scope;
const INDEX = "index.html";

/** The page fills the same cache, in `app/download.js`. */
const openCache = () => caches.open(`echo-cavern ${ROOT}`);

/** @param {string} url */
function keyOf(url) {
  const namesItsVersion = url.startsWith(SITE.app) || url.startsWith("banks/");
  return new URL(namesItsVersion ? url : SITE.app + url, ROOT).href;
}

/** A bank's address without the hash of its content. @param {string} url */
const stemOf = (url) => url.slice(0, url.lastIndexOf("-"));

/** @param {Cache} cache @param {import("./app/protocol.js").SiteFile} file */
async function keep(cache, { url, integrity }) {
  if (await cache.match(keyOf(url))) return;
  // The first try may use what the page has just downloaded.
  const response = await fetch(url, { integrity }).catch(() =>
    fetch(url, { integrity, cache: "reload" }),
  );
  await cache.put(keyOf(url), withoutRedirect(response));
}

/** A page may not be answered with a response that was redirected. @param {Response} response */
const withoutRedirect = (response) => new Response(response.body, { headers: response.headers });

async function install() {
  const cache = await openCache();
  // Some hosts add to a page, so it is known by the folder that it names and not by a hash.
  const index = await fetch(INDEX, { cache: "reload" });
  if (!(await index.clone().text()).includes(SITE.app)) throw new Error("the site is changing");
  // Whoever could play offline with the old version can do so with this one.
  const had = new Set((await cache.keys()).map((request) => stemOf(request.url)));
  const banks = SITE.banks.filter((bank) => had.has(stemOf(keyOf(bank.url))));
  for (const file of [...SITE.shell, ...banks]) await keep(cache, file);
  await cache.put(keyOf(INDEX), withoutRedirect(index));
}

async function activate() {
  const cache = await openCache();
  const urls = [INDEX, ...[...SITE.shell, ...SITE.banks].map((file) => file.url)];
  const wanted = new Set(urls.map(keyOf));
  const outdated = (await cache.keys()).filter((request) => !wanted.has(request.url));
  await Promise.all(outdated.map((request) => cache.delete(request)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const path = request.url.slice(ROOT.length).split(/[?#]/)[0] || INDEX;
  const kept = await openCache()
    .then((cache) => cache.match(keyOf(path)))
    .catch(() => undefined);
  return kept ?? fetch(request);
}

/** A page that has not started asks for this. It is granted if that page is the only one. */
async function takeOver() {
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  if (pages.filter((page) => page.url.startsWith(ROOT)).length === 1) await worker.skipWaiting();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(ROOT)) event.respondWith(answer(event.request));
});
