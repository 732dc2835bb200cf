// The start page, which is also what a paused game shows.

import { site } from "../site.js";
import { byId, make, redraw, setText } from "./dom.js";
import { label } from "./words.js";

/** @import { Choices, Preferences, Preview } from "../protocol.js" */

/** Calls `choose` with each setting that the player changes here. @param {(choices: Choices) => void} choose */
export function listenToChoices(choose) {
  byId("languages").append(
    ...site.locales.map((locale) =>
      make("button", {
        lang: locale,
        ariaPressed: "false",
        textContent: label("page_language", "", locale),
        onclick: () => choose({ locale }),
      }),
    ),
  );
  for (const radio of byId("parry-times").querySelectorAll("input")) {
    radio.onchange = () => choose({ parryTime: radio.value });
  }
  const toReader = /** @type {HTMLInputElement} */ (byId("lines-to-reader"));
  toReader.onchange = () => choose({ screenReader: toReader.checked });
}

/** @param {Preferences} preferences */
export function drawPreferences({ locale, parryTime, screenReader }) {
  for (const button of byId("languages").querySelectorAll("button")) {
    button.setAttribute("aria-pressed", String(button.lang === locale));
  }
  for (const radio of byId("parry-times").querySelectorAll("input")) {
    radio.checked = radio.value === parryTime;
  }
  Object.assign(byId("lines-to-reader"), { checked: screenReader });
  const guide = site.shell.find((file) => file.url === `playing.${locale}.html`);
  byId("guide").setAttribute("href", guide?.url ?? "playing.html");
}

/** What the link has brought, and the run that is waiting. @param {Preview | undefined} preview */
export function drawArrival(preview) {
  const { link, floor, ignored = [] } = preview ?? {};
  const kind = link?.isDaily ? "daily" : link?.isDeep ? "deep" : "classic";
  const parts = [
    floor && label("page_run_waiting", floor),
    link && label(`page_link_${kind}`),
    link && !link.isDaily && link.seed !== null && label("page_link_seed", link.seed),
    link && !link.isDaily && link.tier !== null && label("page_link_tier", link.tier),
    ignored.length > 0 && label("page_link_ignored", ignored.slice(0, 3).join(" ")),
  ];
  setText(byId("arrival"), parts.filter(Boolean).join(" "));
}

/** @param {string[]} problems */
export function drawProblems(problems) {
  redraw(byId("problem"), problems, () =>
    problems.map((textContent) => make("p", { textContent })),
  );
}
