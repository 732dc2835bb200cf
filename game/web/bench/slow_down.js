// Runs a process for only a part of each few milliseconds.
//
// The browser's own CPU throttling slows only the page's thread, and leaves out the audio thread
// and the decoder, which are the ones that matter here.

import { Worker, isMainThread, workerData } from "node:worker_threads";

const PERIOD_MS = 4;

/** Returns what lets it run freely again. @param {number} pid @param {number} share */
export function slowDown(pid, share) {
  const isOver = new Int32Array(new SharedArrayBuffer(4));
  const worker = new Worker(new URL(import.meta.url), { workerData: { pid, share, isOver } });
  return () => {
    Atomics.store(isOver, 0, 1);
    return new Promise((resolve) => worker.once("exit", resolve));
  };
}

if (!isMainThread) {
  /** @type {{ pid: number, share: number, isOver: Int32Array }} */
  const { pid, share, isOver } = workerData;
  const start = performance.now();
  let ran = 0;
  while (Atomics.load(isOver, 0) === 0) {
    process.kill(pid, "SIGSTOP");
    // Waits overshoot, so each stop lasts until the share is right again.
    Atomics.wait(isOver, 0, 0, start + ran / share - performance.now());
    const continued = performance.now();
    process.kill(pid, "SIGCONT");
    Atomics.wait(isOver, 0, 0, PERIOD_MS * share);
    ran += Math.min(performance.now() - continued, PERIOD_MS);
  }
}
