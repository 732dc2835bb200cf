// Gamepads, which a page has to poll.

/** @import { Control } from "../protocol.js" */

const POLL_MS = 4;

export class Gamepads {
  /** What each gamepad last reported. @type {Map<number, { buttons: boolean[], stick: string }>} */
  #last = new Map();
  /** The one that was used last. @type {number | undefined} */
  #inUse;
  /** @type {number | undefined} */
  #timer;
  #send;

  /** @param {(control: Control) => void} send @param {() => void} onLost */
  constructor(send, onLost) {
    this.#send = send;
    addEventListener("gamepadconnected", () => {
      this.#timer ??= setInterval(() => this.#poll(), POLL_MS);
    });
    addEventListener("gamepaddisconnected", ({ gamepad }) => {
      this.#last.delete(gamepad.index);
      if (gamepad.index !== this.#inUse) return;
      this.#inUse = undefined;
      onLost();
    });
  }

  /** @param {number} strength From 0 to 1. @param {number} duration */
  rumble(strength, duration) {
    const pad = this.#inUse === undefined ? null : navigator.getGamepads()[this.#inUse];
    const effect = { duration, strongMagnitude: strength, weakMagnitude: strength / 2 };
    // Many have no motors, and that is no fault.
    pad?.vibrationActuator?.playEffect("dual-rumble", effect).catch(() => {});
  }

  #poll() {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    pads.forEach((pad) => this.#read(pad));
    if (pads.length > 0) return;
    clearInterval(this.#timer);
    this.#timer = undefined;
  }

  /** @param {Gamepad} pad */
  #read(pad) {
    // Rounding keeps a trembling stick from sending a message at every poll.
    const [x = 0, y = 0] = pad.axes.map((axis) => Math.round(axis * 10) / 10);
    const now = { buttons: pad.buttons.map((button) => button.pressed), stick: `${x} ${y}` };
    const before = this.#last.get(pad.index);
    this.#last.set(pad.index, now);
    now.buttons.forEach((isPressed, index) => {
      if (!isPressed || before?.buttons[index]) return;
      this.#inUse = pad.index;
      this.#send({ type: "padButton", index });
    });
    if (before && before.stick !== now.stick) this.#send({ type: "stick", x, y });
  }
}
