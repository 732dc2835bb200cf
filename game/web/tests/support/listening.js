// Measures a recording.

import { RATE } from "./sound_server.js";

/** The level of the tone that keeps a link awake, which is all that a silent game plays. */
export const AWAKE_DB = -69.2;

/** In decibels under full scale. @param {ArrayLike<number>} samples */
export function level(samples) {
  let energy = 0;
  for (let n = 0; n < samples.length; n++) energy += samples[n] ** 2;
  return 10 * Math.log10(energy / samples.length + 1e-12);
}

/** The samples of a 16-bit WAV file. @param {Buffer} wav */
export function samplesOf(wav) {
  const start = wav.indexOf("data") + 8;
  const count = Math.floor((wav.length - start) / 2);
  return Float32Array.from({ length: count }, (_, n) => wav.readInt16LE(start + 2 * n) / 32_768);
}

/**
 * Where a recording is most like a sound, and how alike they are there, from 0 to 1.
 * @param {Float32Array} recording
 * @param {Float32Array} sound
 */
export function find(recording, sound) {
  // Every eighth sample is enough to tell, and eight times as quick.
  const step = 8;
  let best = { ms: 0, likeness: 0 };
  for (let start = 0; start + sound.length <= recording.length; start += 2) {
    let [both, there, own] = [0, 1e-12, 0];
    for (let n = 0; n < sound.length; n += step) {
      both += recording[start + n] * sound[n];
      there += recording[start + n] ** 2;
      own += sound[n] ** 2;
    }
    const likeness = both / Math.sqrt(there * own);
    if (likeness > best.likeness) best = { ms: (1000 * start) / RATE, likeness };
  }
  return best;
}
