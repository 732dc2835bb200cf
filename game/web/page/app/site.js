// What `cavern-tools dist` has written into the page: the site's files and its words.

import { byId } from "./view/dom.js";

/** @type {import("./protocol.js").Site} */
export const site = JSON.parse(byId("site").textContent ?? "");

/** The address of the start page, without what a link adds to it. */
export const root = new URL(".", location.href).href;
