// A PulseAudio server of the test's own, and a recording of what is played to it.

import { spawn } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { until } from "./until.js";

export const RATE = 48_000;

export class SoundServer {
  #folder = mkdtempSync(join(tmpdir(), "cavern-"));
  #socket = join(this.#folder, "socket");
  env = { ...process.env, PULSE_SERVER: `unix:${this.#socket}` };
  #process;

  /** @param {number} deviceRate Browsers take the server's default for the rate of the hardware. */
  constructor(deviceRate = RATE) {
    const config = join(this.#folder, "daemon.conf");
    writeFileSync(config, `default-sample-rate = ${deviceRate}\n`);
    const own = { HOME: this.#folder, XDG_RUNTIME_DIR: this.#folder, PULSE_CONFIG: config };
    const flags = [
      ...["-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm"],
      ...["-L", `module-native-protocol-unix auth-anonymous=1 socket=${this.#socket}`],
      ...["-L", `module-null-sink sink_name=out rate=${RATE} format=float32le norewinds=1`],
    ];
    this.#process = spawn("pulseaudio", flags, {
      env: { ...process.env, ...own },
      stdio: "ignore",
    });
  }

  async start() {
    await until("PulseAudio has started", () => existsSync(this.#socket));
    return this;
  }

  /** Calls `hear` with each block of samples, left and right in turn. @param {(samples: Float32Array) => void} hear */
  listen(hear, latencyMs = 20) {
    const format = ["--format=float32le", `--rate=${RATE}`, "--channels=2"];
    const flags = ["--device=out.monitor", `--latency-msec=${latencyMs}`, ...format];
    const recorder = spawn("parec", flags, { env: this.env, stdio: ["ignore", "pipe", "inherit"] });
    let rest = Buffer.alloc(0);
    recorder.stdout.on("data", (/** @type {Buffer} */ chunk) => {
      const bytes = Buffer.concat([rest, chunk]);
      const whole = bytes.length - (bytes.length % 8);
      rest = bytes.subarray(whole);
      hear(new Float32Array(new Uint8Array(bytes.subarray(0, whole)).buffer));
    });
    return () => recorder.kill();
  }

  /** Returns a function that ends the recording, and gives its two channels. */
  record() {
    /** @type {Float32Array[]} */
    const blocks = [];
    const stop = this.listen((samples) => blocks.push(samples));
    return () => {
      stop();
      const all = new Float32Array(new Uint8Array(Buffer.concat(blocks.map(bytesOf))).buffer);
      return [0, 1].map((channel) => all.filter((_, n) => n % 2 === channel));
    };
  }

  async stop() {
    const hasEnded = new Promise((resolve) => this.#process.once("exit", resolve));
    if (this.#process.kill()) await hasEnded;
    rmSync(this.#folder, { recursive: true, force: true });
  }
}

/** @param {Float32Array} samples */
const bytesOf = (samples) => new Uint8Array(samples.buffer);
