// Lines for a screen reader to say.

import { byId, make } from "./dom.js";

/** Older lines are taken away, so that they do not pile up for someone who reads the page. */
const KEPT_LINES = 6;

/** Each line is a new node, so that the same words twice are said twice. @param {string} text @param {boolean} interrupts */
export function announce(text, interrupts) {
  const log = byId(interrupts ? "urgent-lines" : "lines");
  log.append(make("p", { textContent: text }));
  if (log.children.length > KEPT_LINES) log.firstElementChild?.remove();
}

export function forgetLines() {
  byId("lines").replaceChildren();
  byId("urgent-lines").replaceChildren();
}
