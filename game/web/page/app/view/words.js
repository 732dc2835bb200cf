// The page's own words, which are the labels of voice-manifest/text.yaml.

import { site } from "../site.js";
import { setText } from "./dom.js";

const FALLBACK = "en";
let current = FALLBACK;

/** A label, with `value` in the place of its `{}`. @param {string} id @param {string | number} [value] */
export function label(id, value = "", locale = current) {
  const text = site.labels[locale]?.[id] ?? site.labels[FALLBACK][id];
  return text.split("{}").join(String(value));
}

/** The language to use until the program has come and can say. */
export function guessLocale() {
  const asked = new URLSearchParams(location.search).get("locale") ?? navigator.language;
  const language = asked.toLowerCase().split(/[-_]/)[0];
  return site.locales.includes(language) ? language : FALLBACK;
}

/** Puts the fixed words of the page into a language. @param {string} locale */
export function speak(locale) {
  if (locale === current && document.title === label("name")) return;
  current = locale;
  document.documentElement.lang = locale;
  document.title = label("name");
  for (const element of document.querySelectorAll("[data-label]")) {
    setText(element, label(element.getAttribute("data-label") ?? ""));
  }
  for (const element of document.querySelectorAll("[data-name]")) {
    element.setAttribute("aria-label", label(element.getAttribute("data-name") ?? ""));
  }
}
