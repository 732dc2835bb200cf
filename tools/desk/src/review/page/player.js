// Plays takes one after another.
/* exported Player */
"use strict";

class Player {
  static GAP_MS = 350;

  audio = new Audio();
  /** @type {PlayableTake[]} */
  queue = [];
  /** @type {PlayableTake | undefined} */
  take;
  timer = 0;
  frame = 0;

  /** @param {{ onStart: (take: Take) => void, onFailure: (take: Take) => void }} listeners */
  constructor({ onStart, onFailure }) {
    this.onStart = onStart;
    this.audio.addEventListener("ended", () => {
      this.unmark();
      this.timer = setTimeout(() => this.next(), Player.GAP_MS);
    });
    this.audio.addEventListener("error", () => {
      if (this.take) onFailure(this.take);
      this.stop();
    });
  }

  get busy() {
    return Boolean(this.take || this.queue.length);
  }

  /** @param {Take[]} takes */
  play(takes) {
    this.stop();
    this.queue = /** @type {PlayableTake[]} */ (takes.filter((take) => take.url));
    this.next();
  }

  next() {
    this.take = this.queue.shift();
    if (!this.take) return;
    this.onStart(this.take);
    this.take.button.classList.add("playing");
    this.audio.src = this.take.url;
    // The error event reports a real failure. This promise also fails on an ordinary stop.
    this.audio.play().catch(() => {});
    this.sweep();
  }

  sweep() {
    if (!this.take) return;
    const share = this.audio.currentTime / this.take.seconds;
    this.take.button.style.setProperty("--played", `${100 * share}%`);
    this.frame = requestAnimationFrame(() => this.sweep());
  }

  unmark() {
    cancelAnimationFrame(this.frame);
    this.take?.button.classList.remove("playing");
    this.take = undefined;
  }

  stop() {
    clearTimeout(this.timer);
    this.audio.pause();
    this.unmark();
    this.queue = [];
  }
}
