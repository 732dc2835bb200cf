// The sounds around the player as a picture, with ahead at the top. It shows only what was heard.

import { byId, redraw, shape } from "./dom.js";

/** @import { Cave, Side } from "../protocol.js" */

/** The distance drawn for each step of an echo. */
const STEP = 58;
const SIDE_DISTANCE = 52;

/** Where a sound from each side is marked. @type {Record<Side, string>} */
const MARKS = { front: "0 -87", right: "124 0", behind: "0 66", left: "-124 0" };

/** An arc ahead of the player. @param {number} radius @param {number} degrees To each side. */
function arc(radius, degrees) {
  const angle = (degrees * Math.PI) / 180;
  const [x, y] = [radius * Math.sin(angle), -radius * Math.cos(angle)];
  return `M${-x} ${y}A${radius} ${radius} 0 0 1 ${x} ${y}`;
}

/** What is ahead, and its echo on the way back. @param {number} steps */
function wall(steps) {
  return [
    shape("path", { d: arc(STEP * steps, 34), class: "glow" }),
    shape("path", { d: arc(STEP * steps, 34), class: "wall" }),
    shape("path", { d: arc(STEP * steps, 26), class: "return" }),
  ];
}

/** @param {boolean | null | undefined} isOpen @param {number} bearing */
function side(isOpen, bearing) {
  if (typeof isOpen !== "boolean") return [];
  const chevrons = `M-12 ${12 - SIDE_DISTANCE}l12-12 12 12m-24-17 12-12 12 12`;
  const [d, kind] = isOpen ? [chevrons, "opening"] : [arc(SIDE_DISTANCE, 26), "side-wall"];
  return [shape("path", { d, class: kind, transform: `rotate(${bearing})` })];
}

const ripples = () => [0, 1, 2].map((ring) => shape("circle", { r: 258, class: `ring-${ring}` }));

/** @param {Cave} cave */
function marks({ threats, loot, blow }) {
  /** @param {string} kind @param {string} d @returns {(side: Side) => Element} */
  const mark = (kind, d) => (side) =>
    shape("path", { d, class: kind, transform: `translate(${MARKS[side]})` });
  return [
    ...threats.map(mark("lair", "M-23 0a23 23 0 1 0 46 0 23 23 0 1 0-46 0")),
    ...threats.map(mark("eyes", "M3 2 17-8 15 4 8 7ZM-3 2-17-8-15 4-8 7Z")),
    ...loot.map(mark("loot", "M28-41l4 11 11 4-11 4-4 11-4-11-11-4 11-4Z")),
    ...(blow ? [shape("circle", { r: 40, class: "guard" })] : []),
  ];
}

/** @param {Cave} cave */
export function drawSonar(cave) {
  const { echo } = cave;
  redraw(byId("steps"), null, () =>
    [1, 2, 3, 4].map((n) => shape("path", { d: arc(STEP * n, 34) })),
  );
  redraw(byId("ripple"), echo?.sentAt, () => (echo ? ripples() : []));
  redraw(byId("echo"), [echo?.sentAt, echo?.steps], () => (echo?.steps ? wall(echo.steps) : []));
  byId("echo").setAttribute("class", echo?.material ?? "");
  redraw(byId("sides"), [echo?.leftOpen, echo?.rightOpen], () => [
    ...side(echo?.leftOpen, -90),
    ...side(echo?.rightOpen, 90),
  ]);
  redraw(byId("marks"), [cave.threats, cave.loot, cave.blow], () => marks(cave));
}
