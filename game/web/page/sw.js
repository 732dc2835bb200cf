// Keeps the site, so that the game plays offline.
//
// Every file of the game names its version or its content in its address, so two versions can lie
// in the cache together and never mix. A new version's page is put there last, and the next page
// that is opened gets it. A page that is already open goes on with its own files, which stay until
// the browser activates the new worker. It does that only when no page of the game is open.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SITE = /** @type {import("./app/protocol.js").Site} */ (/** @type {unknown} */ ("{{site}}"));
const ROOT = worker.registration.scope;
const INDEX = "index.html";

/** The page fills the same cache, in `app/download.js`. */
const openCache = () => caches.open(`echo-cavern ${ROOT}`);

/** @param {Cache} cache @param {import("./app/protocol.js").SiteFile} file */
async function keep(cache, { url, integrity }) {
  if (await cache.match(url)) return;
  // The first try may use what the page has just downloaded.
  const response = await fetch(url, { integrity }).catch(() =>
    fetch(url, { integrity, cache: "reload" }),
  );
  await cache.put(url, withoutRedirect(response));
}

/** An icon or a guide. Some hosts change those, and the game plays without them. @param {Cache} cache @param {string} url */
async function tryToKeep(cache, url) {
  const response = await fetch(url, { cache: "no-cache" }).catch(() => undefined);
  if (response?.ok) await cache.put(url, withoutRedirect(response));
}

/** Whoever could play a voice offline with the old version can do so with this one. @param {Cache} cache */
async function banksToKeep(cache) {
  if (!(await cache.match(INDEX))) return [];
  const urls = (await cache.keys()).map((request) => request.url);
  return SITE.banks.filter(
    ({ locale, gender }) =>
      !locale || urls.some((url) => url.startsWith(`${ROOT}banks/voice-${locale}-${gender}.`)),
  );
}

/** A page may not be answered with a response that was redirected. @param {Response} response */
const withoutRedirect = (response) => new Response(response.body, { headers: response.headers });

async function install() {
  const cache = await openCache();
  // Some hosts add to a page, so it is known by the folder that it names and not by a hash.
  const index = await fetch(INDEX, { cache: "reload" });
  if (!(await index.clone().text()).includes(SITE.app)) throw new Error("the site is changing");
  const own = SITE.shell.filter(({ url }) => url.startsWith(SITE.app));
  for (const file of [...own, ...(await banksToKeep(cache))]) await keep(cache, file);
  for (const file of SITE.shell) if (!own.includes(file)) await tryToKeep(cache, file.url);
  await cache.put(INDEX, withoutRedirect(index));
}

async function activate() {
  await worker.clients.claim();
  // What a still newer version has fetched so far is not outdated.
  if (worker.registration.installing) return;
  const cache = await openCache();
  const urls = [INDEX, ...[...SITE.shell, ...SITE.banks].map((file) => file.url)];
  const wanted = new Set(urls.map((url) => ROOT + url));
  const outdated = (await cache.keys()).filter((request) => !wanted.has(request.url));
  await Promise.all(outdated.map((request) => cache.delete(request)));
}

/** @param {Request} request */
async function answer(request) {
  const path = request.url.slice(ROOT.length).split(/[?#]/)[0] || INDEX;
  const kept = await openCache()
    .then((cache) => cache.match(ROOT + path))
    .catch(() => undefined);
  return kept ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(ROOT)) event.respondWith(answer(event.request));
});
