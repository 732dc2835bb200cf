// The open page of the menu. Its items are real buttons for those who play with buttons.

import { byId, make, setText } from "./dom.js";

/** @param {import("../protocol.js").Menu} menu */
export function drawMenu({ title, items, selected }) {
  const list = byId("items");
  const hadFocus = list.contains(document.activeElement);
  const isNewPage = byId("menu-title").textContent !== title;
  setText(byId("menu-title"), title);
  setText(byId("menu-place"), `${selected + 1} / ${items.length}`);
  // Buttons stay for as long as their page does, so that a screen reader keeps its place.
  if (isNewPage || list.children.length !== items.length) {
    list.replaceChildren(...items.map((_, n) => make("button", { value: String(n) })));
  }
  list.querySelectorAll("button").forEach((button, index) => {
    const hasJustBeenSelected =
      index === selected && button.getAttribute("aria-current") !== "true";
    setText(button, items[index]);
    button.setAttribute("aria-current", String(index === selected));
    if (!hasJustBeenSelected) return;
    button.scrollIntoView({ block: "nearest" });
    if (hadFocus) button.focus();
  });
}
