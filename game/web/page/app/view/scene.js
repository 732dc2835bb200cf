// What the game shows. Every word and number in it comes from the program.

import { byId, make, redraw, setText, showIf } from "./dom.js";
import { drawMap } from "./map.js";
import { drawMenu } from "./menu.js";
import { drawSonar } from "./sonar.js";
import { label } from "./words.js";

/** @import { Device, Scene } from "../protocol.js" */

/** The gestures that stand in the legend where the keys would. */
const GESTURES = ["gesture_swipe", "button_tap", "button_hold", "gesture_two_fingers"];
/** A caption of up to this many letters is set large, and then at a middle size. */
const CAPTION_LENGTHS = { short: 30, middle: 80 };

/** @param {Scene} scene @param {Device} device */
export function drawScene(scene, device) {
  const { cave, menu, work } = scene;
  const wasInMenu = byId("menu").contains(document.activeElement);
  drawHeader(scene);
  drawCaption(scene);
  showIf(byId("title"), !cave && !menu && !work);
  showIf(byId("work"), work);
  showIf(byId("sonar"), cave);
  showIf(byId("map"), cave?.map);
  showIf(byId("blow"), cave?.blow);
  showIf(byId("menu"), menu);
  showIf(byId("sounds"), !menu);
  setText(byId("blow"), cave?.blow ?? "");
  drawLegend(scene, device);
  if (work) drawWork(work);
  if (cave) drawSonar(cave);
  if (cave?.map) drawMap(cave.map);
  if (menu) drawMenu(menu);
  else if (wasInMenu) byId("pad").querySelector("button")?.focus();
  redraw(byId("sounds"), scene.sounds, () =>
    scene.sounds.map(([textContent, className]) => make("li", { textContent, className })),
  );
}

/** @param {Scene} scene */
function drawHeader({ vitals, gold }) {
  setText(byId("gold"), gold);
  setText(byId("floor"), vitals?.floor ?? "");
  showIf(byId("vitals"), vitals);
  if (!vitals) return;
  Object.assign(byId("health-bar"), { max: vitals.mostHealth, value: vitals.health });
  byId("vitals").classList.toggle("in-danger", vitals.isInDanger);
  setText(byId("health"), `${vitals.health} / ${vitals.mostHealth}`);
}

/** @param {NonNullable<Scene["work"]>} work */
function drawWork({ name, words, score, best }) {
  setText(byId("work-name"), name);
  Object.assign(byId("work-bar"), { max: Math.max(best, 1), value: score });
  setText(byId("work-score"), words);
}

/** @param {Scene} scene */
function drawCaption({ caption, captionHolds }) {
  // A Chinese character takes the room of two letters.
  const length = caption.length + (caption.match(/[\u2e80-\uffff]/g)?.length ?? 0);
  const size = Object.entries(CAPTION_LENGTHS).find(([, most]) => length <= most)?.[0] ?? "long";
  byId("words").className = captionHolds ? size : `${size} past`;
  setText(byId("words"), caption);
}

/** @param {Scene} scene @param {Device} device */
function drawLegend({ legend }, device) {
  const rows = legend.map(([keys, meaning], n) => [
    device === "keyboard" ? keys : label(GESTURES[n]),
    meaning,
  ]);
  showIf(byId("legend"), device !== "gamepad");
  redraw(byId("legend"), rows, () =>
    rows.flatMap(([control, meaning]) => [
      make("dt", { textContent: control }),
      make("dd", { textContent: meaning }),
    ]),
  );
}
