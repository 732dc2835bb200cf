// Small helpers for the page's elements.

/** @param {string} id */
export function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`index.html has no #${id}`);
  return found;
}

/** Leaves equal text alone, which a screen reader would read again. @param {Element} element @param {string} text */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @param {Element} element @param {unknown} isShown */
export function showIf(element, isShown) {
  element.toggleAttribute("hidden", !isShown);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 */
export function make(tag, properties) {
  return Object.assign(document.createElement(tag), properties);
}

/** @param {string} tag @param {Record<string, string | number>} attributes */
export function shape(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * Fills an element anew, but only if `data` has changed, so that focus and animations go on.
 * @param {Element} element
 * @param {unknown} data
 * @param {() => Node[]} children
 */
export function redraw(element, data, children) {
  const key = JSON.stringify(data ?? null);
  if (drawn.get(element) === key) return;
  drawn.set(element, key);
  element.replaceChildren(...children());
}
