// Plays takes one after another.
"use strict";

class Player {
  static GAP_MS = 350;

  constructor({ onStart, onFailure }) {
    Object.assign(this, { onStart, audio: new Audio(), queue: [] });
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

  play(takes) {
    this.stop();
    this.queue = takes.filter((take) => take.url);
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
