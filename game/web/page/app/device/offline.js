// The service worker, which keeps the page for offline play and brings its updates.

import { root } from "../site.js";

/** Resolves to whether the page is kept. */
export async function keepPage() {
  try {
    const workers = reachWorkers();
    await workers?.register(`${root}sw.js`);
    return (await workers?.ready) !== undefined;
  } catch {
    // Offline, a worker cannot be registered again, and the one that there is goes on.
    return Boolean(reachWorkers()?.controller);
  }
}

/** Private windows have none, and where storage is forbidden even asking throws. */
function reachWorkers() {
  try {
    return /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);
  } catch {
    return undefined;
  }
}
