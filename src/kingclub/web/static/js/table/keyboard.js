/** Arrows move to the nearest control that way, so arrows, Space and Enter are enough to play. */

import { skipPause } from "./motion.js";

/** @type {Record<string, [number, number]>} */
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const CONTROLS = "button:enabled, a[href], input:not([type=hidden])";
const FIRST_CHOICES = [
  "#notice button",
  "#panel .primary",
  "#panel button:enabled",
  ".held.legal",
  "#prompt button",
];
/** How much worse it is to be off to one side than to be further ahead. */
const SIDEWAYS_COST = 3;
const SCROLL_STEP_PX = 60;

export function listenToKeys() {
  document.addEventListener("keydown", (event) => {
    const direction = DIRECTIONS[event.key];
    const isPress = event.key === " " || event.key === "Enter";
    if (event.altKey || event.ctrlKey || event.metaKey || !(direction || isPress)) return;
    const focused = document.activeElement;
    if (focused instanceof HTMLInputElement && !focused.readOnly && !direction?.[1]) return;
    const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
    if (isPress && (event.repeat || (!dialog && !focused?.closest("#tools") && skipPause()))) {
      event.preventDefault();
    } else if (!focused?.matches(CONTROLS)) {
      event.preventDefault();
      firstChoice(dialog, Boolean(direction))?.focus();
    } else if (direction) {
      const next = nearest(focused, direction, dialog ?? document.body);
      // With nowhere to go, the arrow scrolls a long dialog, or the score sheet inside one.
      if (next) event.preventDefault();
      else dialog?.querySelector(".sheet-rows")?.scrollBy(0, direction[1] * SCROLL_STEP_PX);
      next?.focus();
    }
  });
}

/**
 * @param {Element | undefined} dialog
 * @param {boolean} anyWillDo
 * @returns {HTMLElement | null | undefined}
 */
function firstChoice(dialog, anyWillDo) {
  const selectors = dialog
    ? [CONTROLS]
    : [...FIRST_CHOICES, ...(anyWillDo ? ["#tools button"] : [])];
  return selectors.map((selector) => visible(selector, dialog ?? document.body)[0]).find(Boolean);
}

/**
 * @param {Element} from
 * @param {[number, number]} direction
 * @param {Element} within
 */
function nearest(from, [right, down], within) {
  const start = centreOf(from);
  let best;
  let lowestCost = Infinity;
  for (const control of visible(CONTROLS, within)) {
    const { x, y } = centreOf(control);
    const ahead = (x - start.x) * right + (y - start.y) * down;
    const aside = Math.abs((x - start.x) * down + (y - start.y) * right);
    const cost = ahead + aside * SIDEWAYS_COST;
    if (ahead > 4 && cost < lowestCost) [best, lowestCost] = [control, cost];
  }
  return best;
}

/**
 * @param {string} selector
 * @param {Element} within
 */
function visible(selector, within) {
  const found = /** @type {NodeListOf<HTMLElement>} */ (within.querySelectorAll(selector));
  return [...found].filter((control) => control.getClientRects().length > 0);
}

/** @param {Element} element */
function centreOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}
