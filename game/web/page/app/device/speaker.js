// The audio device, and all the ways in which a phone takes it away.

const SAMPLE_RATE = 48_000;
/** A context that has not started in this long is being held back, as during a call. */
const PATIENCE_MS = 4000;

/** Ten seconds of silence as a WAV file. Android ignores media of under five. */
function silence() {
  const [rate, frames] = [8000, 80_000];
  const numbers = (/** @type {number[]} */ ...words) => new Uint32Array(words);
  const monoPcm = numbers(16, 1 | (1 << 16), rate, 2 * rate, 2 | (16 << 16));
  const parts = [
    "RIFF",
    numbers(36 + 2 * frames),
    "WAVEfmt ",
    monoPcm,
    "data",
    numbers(2 * frames),
  ];
  return new Blob([...parts, new Int16Array(frames)], { type: "audio/wav" });
}

export class Speaker {
  context = new AudioContext({ sampleRate: SAMPLE_RATE, latencyHint: "interactive" });
  /**
   * A phone pauses media when a call comes or headphones go, and tells Web Audio nothing. So
   * silence plays beside the game. That also takes an older iPhone's sound past its silent switch.
   */
  #sentinel = matchMedia("(any-pointer: coarse)").matches
    ? Object.assign(new Audio(URL.createObjectURL(silence())), { loop: true })
    : undefined;
  #isOn = false;

  /** @param {() => void} onLost Called when the player may no longer be hearing the game. */
  constructor(onLost) {
    const lose = () => this.#isOn && onLost();
    // Safari has a state of its own, `interrupted`.
    this.context.addEventListener("statechange", () => this.context.state === "running" || lose());
    this.context.addEventListener("error", lose);
    navigator.mediaDevices?.addEventListener("devicechange", lose);
    this.#sentinel?.addEventListener("pause", () => this.#sentinel?.paused && lose());
    this.stop();
  }

  /** Has to be called while a tap or a key is being handled. Resolves to whether there is sound. */
  async start() {
    const { audioSession } = /** @type {{ audioSession?: { type: string } }} */ (navigator);
    // With its usual type, an iPhone's silent switch would mute the game.
    if (audioSession) audioSession.type = "playback";
    // The game can be played without it.
    this.#sentinel?.play().catch(() => {});
    const waited = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
    await Promise.race([this.context.resume().catch(() => {}), waited]);
    this.#isOn = this.context.state === "running";
    return this.#isOn;
  }

  /** Stops the audio clock, and with it the game. */
  stop() {
    this.#isOn = false;
    this.#sentinel?.pause();
    // A context that the browser has closed is stopped already.
    this.context.suspend().catch(() => {});
  }
}
