/** Redrawing only what changed, so that focus, typing and animations survive a new view. */

import { fill } from "../lib/dom.js";

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * @param {Element} element
 * @param {unknown} facts Everything that the content depends on.
 * @param {() => import("../lib/dom.js").Child} content
 * @returns {boolean} Whether anything changed.
 */
export function redraw(element, facts, content) {
  const signature = JSON.stringify(facts);
  if (drawnFrom.get(element) === signature) return false;
  drawnFrom.set(element, signature);
  fill(element, content());
  return true;
}
