// The keyboard. Keys that belong to the browser or to a screen reader are left to them.

/** Held down, these make the next key the screen reader's. */
const READER_KEYS = new Set(["Insert", "CapsLock", "Numpad0"]);
/** Keys that type nothing and are still meant for the game. An input method sends `Process`. */
const NAMED_KEYS = /^(Arrow\w+|Enter|Escape|Backspace|Delete|Home|End|Page\w+|F2|Dead|Process)$/;

/** Whether a key works the control that has the focus. @param {KeyboardEvent} event */
function isForControl({ key, target }) {
  const isControl = target instanceof Element && target.closest("button, input, a") !== null;
  return isControl && (key === " " || key === "Enter");
}

/**
 * @param {(event: KeyboardEvent) => boolean} wants Whether the game takes this key just now.
 * @param {(event: KeyboardEvent) => void} press
 */
export function listenToKeys(wants, press) {
  let isReaderKeyDown = false;
  // macOS reports Caps Lock as down for as long as its light is on.
  const reportsHolding = !/Mac|iP/.test(navigator.platform);

  addEventListener("keydown", (event) => {
    const { key, code, ctrlKey, altKey, metaKey, shiftKey } = event;
    if (READER_KEYS.has(code)) isReaderKeyDown = reportsHolding;
    const isTaken = isReaderKeyDown || ctrlKey || altKey || metaKey || shiftKey;
    const isGameKey = [...key].length === 1 || NAMED_KEYS.test(key);
    if (isTaken || !isGameKey || code.startsWith("Numpad")) return;
    if (isForControl(event) || !wants(event)) return;
    event.preventDefault();
    if (!event.repeat) press(event);
  });
  addEventListener("keyup", ({ code }) => {
    if (READER_KEYS.has(code)) isReaderKeyDown = false;
  });
  addEventListener("blur", () => (isReaderKeyDown = false));
}
