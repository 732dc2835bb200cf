// Fingers and the mouse. The program makes taps, swipes and holds of them.

/** @import { Control } from "../protocol.js" */

/** Two fingers that lift within this long, without travelling this far, have tapped. */
const TWO_FINGER_TAP = { ms: 500, pixels: 30 };

/** @param {HTMLElement} surface @param {(control: Control) => void} send */
export function listenToTouch(surface, send) {
  /** Where each finger came down. @type {Map<number, PointerEvent>} */
  const fingers = new Map();
  /** What the fingers that are down can still become. @type {"gesture" | "twoFingerTap" | "nothing"} */
  let making = "nothing";

  surface.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    // A finger whose lifting was never reported must not spoil every later touch.
    if (event.isPrimary) fingers.clear();
    fingers.set(event.pointerId, event);
    if (event.pointerType === "mouse") surface.setPointerCapture(event.pointerId);
    if (fingers.size === 1) {
      making = "gesture";
      return send({ type: "down", x: event.clientX, y: event.clientY });
    }
    making = fingers.size === 2 && making === "gesture" ? "twoFingerTap" : "nothing";
    send({ type: "cancel" });
  });

  surface.addEventListener("pointermove", (event) => {
    const down = fingers.get(event.pointerId);
    if (!down) return;
    if (making === "gesture") return send({ type: "move", x: event.clientX, y: event.clientY });
    const travelled = Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY);
    if (travelled > TWO_FINGER_TAP.pixels) making = "nothing";
  });

  surface.addEventListener("pointerup", (event) => {
    const down = fingers.get(event.pointerId);
    if (!down) return;
    fingers.delete(event.pointerId);
    if (event.timeStamp - down.timeStamp > TWO_FINGER_TAP.ms && making === "twoFingerTap") {
      making = "nothing";
    }
    if (making === "gesture") {
      // A flick may be over before any move is reported.
      send({ type: "move", x: event.clientX, y: event.clientY });
      send({ type: "up" });
    } else if (making === "twoFingerTap" && fingers.size === 0) {
      send({ type: "button", action: "menu" });
    }
  });

  surface.addEventListener("pointercancel", (event) => {
    if (!fingers.delete(event.pointerId)) return;
    making = "nothing";
    send({ type: "cancel" });
  });

  // Safari zooms, magnifies and swipes back a page whatever `touch-action` says.
  for (const type of ["touchstart", "touchmove", "gesturestart", "contextmenu", "dblclick"]) {
    surface.addEventListener(type, (event) => event.preventDefault(), { passive: false });
  }
}
