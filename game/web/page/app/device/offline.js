// The service worker, which keeps the page for offline play and brings its updates.

import { root } from "../site.js";

/** Resolves to whether the page is kept. */
export async function keepPage() {
  try {
    const workers = reachWorkers();
    await workers?.register(`${root}sw.js`);
    // This keeps the save from being cleared. Firefox would ask, in the middle of the game.
    if (!navigator.userAgent.includes("Firefox")) navigator.storage?.persist?.().catch(() => {});
    return (await workers?.ready) !== undefined;
  } catch {
    // Offline, a worker cannot be registered again, and the one that there is goes on.
    return Boolean(reachWorkers()?.controller);
  }
}

/** Reloads the page, once any new version has been fetched. */
export async function reloadNewest() {
  try {
    const registration = await reachWorkers()?.getRegistration(root);
    await registration?.update();
    const worker = registration?.installing;
    if (worker) await new Promise((resolve) => (worker.onstatechange = resolve));
  } catch {
    // Offline, the version that is kept is the newest.
  }
  location.reload();
}

/** Private windows have none, and where storage is forbidden even asking throws. */
function reachWorkers() {
  try {
    return /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);
  } catch {
    return undefined;
  }
}
