// Passes a link on, in the best way that the browser has.

/** A swipe is known before its finger lifts, and only the lifting lets a page share or copy. */
const LIFT_PATIENCE_MS = 1000;

function fingerLifted() {
  return new Promise((resolve) => {
    addEventListener("pointerup", () => setTimeout(resolve), { once: true });
    setTimeout(resolve, LIFT_PATIENCE_MS);
  });
}

/**
 * @param {string} url
 * @param {boolean} mayUseSheet The system's sheet is mute for a player who has suspended the reader.
 * @returns {Promise<"sheet" | "copied" | "failed">}
 */
export async function share(url, mayUseSheet) {
  if (navigator.userActivation?.isActive === false) await fingerLifted();
  try {
    if (mayUseSheet && navigator.share) return await navigator.share({ url }).then(() => "sheet");
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return "sheet";
  }
  try {
    await navigator.clipboard.writeText(url);
    return "copied";
  } catch {
    return "failed";
  }
}
