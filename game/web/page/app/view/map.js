// The optional map of what steps and echoes have told, with north at the top.

import { byId, redraw, shape } from "./dom.js";

/** Landmarks differ in shape as well as in colour. @type {Record<string, string | undefined>} */
const LANDMARKS = {
  door: "M-.17-.34h.34v.68h-.34Z",
  water: "M-.34 0a.34.34 0 1 0 .68 0 .34.34 0 1 0-.68 0",
  stairs: "M-.34-.34h.68L0 .34Z",
  pit: "M-.34 .34h.68L0-.34Z",
};
const BEARINGS = { N: 0, E: 90, S: 180, W: 270 };

/** @param {import("../protocol.js").CaveMap} map */
export function drawMap(map) {
  const [x, y, face] = map.player;
  const player = `translate(${x} ${y}) rotate(${BEARINGS[face]})`;
  // One more cell on each side holds the boundary.
  byId("cells").setAttribute("viewBox", `-1.5 -1.5 ${map.size + 2} ${map.size + 2}`);
  redraw(byId("cells"), map, () => [
    ...map.cells.flatMap(cell),
    shape("path", { d: "M0-.5.36.4 0 .2-.36.4Z", class: "player", transform: player }),
  ]);
}

/** @param {[number, number, string]} cell */
function cell([x, y, tile]) {
  const transform = `translate(${x} ${y})`;
  const kind = tile === "stone" ? "rock" : "ground";
  const ground = shape("path", { d: "M-.45-.45h.9v.9h-.9Z", class: kind, transform });
  const d = LANDMARKS[tile];
  return d ? [ground, shape("path", { d, class: tile, transform })] : [ground];
}
