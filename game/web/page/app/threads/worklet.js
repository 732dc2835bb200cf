// The audio thread. The game runs here, so its clock is the audio clock.

import { Thread } from "./program.js";

class Cavern extends AudioWorkletProcessor {
  #thread = new Thread(this.port);

  constructor() {
    super();
    this.port.onmessage = this.#thread.onMessage;
  }

  /** @param {Float32Array[][]} _inputs @param {Float32Array[][]} outputs */
  process(_inputs, [[left, right]]) {
    this.#thread.run((program) => {
      const samples = program.render(left.length);
      for (let frame = 0; frame < left.length; frame++) {
        left[frame] = samples[2 * frame];
        right[frame] = samples[2 * frame + 1];
      }
    });
    return true;
  }
}

registerProcessor("cavern", Cavern);
