// Connects everything that the player can touch, press or unplug to a session.

import { share } from "./device/share.js";
import { Gamepads } from "./input/gamepads.js";
import { listenToKeys } from "./input/keyboard.js";
import { listenToTouch } from "./input/touch.js";
import { importFile, listenToImports, tellOfSaves } from "./saves.js";
import { root } from "./site.js";
import { byId, setText } from "./view/dom.js";
import { listenToChoices } from "./view/lobby.js";
import { moveFocus } from "./view/page.js";
import { label } from "./view/words.js";

/** @import { Control, Device } from "./protocol.js" */
/** @import { Session } from "./session.js" */

/** Parts of the start page where a tap means something else than "start". */
const OTHER_USES = "a, button, input, label, fieldset, #saves .row";
/** A finger that stays down for longer than this may bring no click. */
const SLOW_TAP_MS = 400;

/** @param {Session} session */
export function connectLobby(session) {
  /** @param {MouseEvent} event @param {boolean} isProofOfReader */
  function play(event, isProofOfReader) {
    const isFinger = /** @type {PointerEvent} */ (event).pointerType === "touch";
    const device = isFinger || matchMedia("(pointer: coarse)").matches ? "touch" : "keyboard";
    const { hasButtons, hasReader } = session.way;
    // Gestures reach the game only while the reader is off.
    const mayHaveReader = hasButtons || device === "keyboard";
    session.play({
      device,
      hasButtons,
      hasReader: mayHaveReader && (hasReader || isProofOfReader),
    });
  }
  /** @param {MouseEvent} event */
  function playIfFree(event) {
    const { target } = event;
    if (!(target instanceof Element) || target.closest(OTHER_USES)) return;
    // Someone who has dragged over text wants to copy it.
    if (target.closest(".welcome") || getSelection()?.isCollapsed) play(event, false);
  }

  let touchedAt = 0;
  addEventListener("click", playIfFree);
  addEventListener("pointerdown", ({ timeStamp }) => (touchedAt = timeStamp));
  addEventListener("pointerup", (event) => {
    if (event.pointerType === "touch" && event.timeStamp - touchedAt > SLOW_TAP_MS)
      playIfFree(event);
  });
  // A key or a reader clicks with no count, and has to have found the button first.
  byId("start").onclick = (event) => play(event, event.detail === 0);
  byId("use-gestures").onclick = () =>
    session.play({ device: "touch", hasButtons: false, hasReader: false });
  byId("use-buttons").onclick = () =>
    session.play({ device: "touch", hasButtons: true, hasReader: true });
  byId("use-keys").onclick = () =>
    session.play({ device: "keyboard", hasButtons: false, hasReader: true });
  byId("retry").onclick = () => session.retry();
  byId("share").onclick = async () => {
    const url = `${root}?${session.scene?.shareable ?? session.preview?.shareable}`;
    const outcome = await share(url, true);
    tellOfSaves(outcome === "copied" ? `${label("page_copied")} ${url}` : url);
  };
  listenToChoices((choices) => session.choose(choices));
  listenToImports((file) => importFile(file, session));
}

/** Returns the gamepads, for their motors. @param {Session} session @param {() => void} redraw */
export function connectGame(session, redraw) {
  /** @param {Device} device @returns {(control: Control) => void} */
  const from = (device) => (control) => {
    if (session.phase !== "playing") return;
    session.tell({ type: "control", control });
    if (!["down", "key", "button", "padButton"].includes(control.type)) return;
    session.way.device = device;
    if (typeof session.scene?.awaitedBank === "number") session.retry();
  };
  /** The button that an event happened in. @param {Event} event */
  const valueOf = ({ target }) => (target instanceof HTMLButtonElement ? target.value : undefined);

  listenToTouch(byId("stage"), from("touch"));
  listenToKeys(
    ({ key }) => session.phase === "playing" || key === " " || key === "Enter",
    ({ code, key }) => {
      from("keyboard")({ type: "key", code, key });
      session.play({ ...session.way, device: "keyboard" });
    },
  );
  byId("pad").onclick = (event) => {
    const action = valueOf(event);
    if (action) from("touch")({ type: "button", action });
  };
  byId("items").onclick = (event) => {
    const index = valueOf(event);
    if (index) from("touch")({ type: "choose", index: Number(index) });
  };
  byId("to-buttons").onclick = () => {
    session.way.hasButtons = true;
    redraw();
    moveFocus(session);
  };
  byId("leave").onclick = () => {
    session.way.hasReader = true;
    session.pause();
  };
  byId("retry-in-game").onclick = () => session.retry();
  byId("share-in-game").onclick = () => shareInGame(session, session.scene?.shareable ?? "", true);
  return new Gamepads(
    (control) => {
      // A gamepad reports to every window, whichever has the focus.
      if (!document.hasFocus()) return;
      from("gamepad")(control);
      if (control.type === "padButton") session.play({ ...session.way, device: "gamepad" });
    },
    () => session.tell({ type: "padLost" }),
  );
}

/** @param {Session} session @param {string} query @param {boolean} mayUseSheet */
export async function shareInGame(session, query, mayUseSheet) {
  const url = `${root}?${query}`;
  const outcome = await share(url, mayUseSheet);
  setText(byId("link"), url);
  byId("link").classList.toggle("to-copy", outcome === "failed");
  if (outcome !== "sheet") session.tell({ type: "shared", isCopied: outcome === "copied" });
}

/** Pauses when the player's attention or the page goes away. @param {Session} session */
export function connectLifecycle(session) {
  document.addEventListener("visibilitychange", () =>
    document.hidden ? session.pause() : session.catchUp(),
  );
  addEventListener("storage", () => session.catchUp());
  addEventListener("pagehide", () => session.pause());
  addEventListener("popstate", () => session.pause());
  addEventListener(
    "blur",
    () => session.phase === "playing" && session.tell({ type: "focusLost" }),
  );
}
