/** Building elements. Children are nodes or text, so users' words can never become markup. */

import { render } from "../vendor/lit.js";
import { staticUrl } from "./urls.js";

/** @typedef {Node | import("../vendor/lit.js").TemplateResult | string | number | null | undefined | false} Leaf */
/** @typedef {Leaf | Leaf[] | (Leaf | Leaf[])[]} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */

/**
 * An attribute that is a function listens: `{ onclick: play }`. False and null ones are left out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 */
export function html(tag, attributes = {}, ...children) {
  return dressed(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 */
export function svg(tag, attributes = {}, ...children) {
  return dressed(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * Replaces an element's content. The focus stays on the control with the same `data-key`.
 * @param {Element} parent
 * @param {...Child} children
 */
export function fill(parent, ...children) {
  const focused = document.activeElement;
  const key = parent.contains(focused) && focused?.getAttribute("data-key");
  parent.replaceChildren(...nodes(children));
  const successor = key && parent.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (successor instanceof HTMLElement) successor.focus({ preventScroll: true });
}

/**
 * An element that the page is known to have.
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {HTMLElement}
 */
export function find(selector, within = document) {
  const found = within.querySelector(selector);
  if (!found) throw new Error(`The page has no ${selector}`);
  return /** @type {HTMLElement} */ (found);
}

/** @param {string} name An id in `art/icons.svg`. */
export function icon(name) {
  const picture = svg("use", { href: staticUrl(`art/icons.svg#${name}`) });
  return svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, picture);
}

/**
 * @param {string | null} character Null for a person.
 * @param {string} [mood]
 */
export function portrait(character, mood = "calm") {
  const picture = svg("use", { href: staticUrl(`art/cast/${character ?? "guest"}.svg#${mood}`) });
  return svg("svg", { class: "portrait", viewBox: "0 0 100 100", "aria-hidden": "true" }, picture);
}

export function prefersStillness() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/**
 * @template {Element} Made
 * @param {Made} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function dressed(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, String(value));
  }
  element.append(...nodes(children));
  return element;
}

/** @param {Child[]} children */
function nodes(children) {
  return children
    .flat(2)
    .filter((child) => child !== false && child != null)
    .map((child) => (child instanceof Node ? child : nodeOf(child)));
}

/** @param {Leaf} child */
function nodeOf(child) {
  if (typeof child !== "object") return String(child);
  const fragment = new DocumentFragment();
  render(child, fragment);
  return fragment;
}
