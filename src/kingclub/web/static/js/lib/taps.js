/**
 * Guards against double taps, whose second half lands on whatever the first one brought up.
 *
 * A browser counts a mouse's clicks in `event.detail`, but iOS gives every tap the count of one.
 * A finger's taps are therefore paired here, by time and distance.
 */

const LONGEST_GAP_MS = 400;
const FURTHEST_SLIP_PX = 40;
const GUARD_MS = 700;

let lastClick = { timeStamp: -Infinity, x: 0, y: 0 };
let press = { isFinger: false, followsClick: false };
let guardedAt = -Infinity;

/**
 * Whether a finger or a pen made this click. The click's own `pointerType` is wrong on iOS.
 * @param {MouseEvent} click
 */
export function isByFinger(click) {
  // A click made by a key has no count.
  return press.isFinger && click.detail > 0;
}

/** @param {MouseEvent} click */
export function isSecondTap(click) {
  return isByFinger(click) ? press.followsClick : click.detail > 1;
}

/**
 * If this click turns out to begin a double tap, the rest of it does nothing.
 * @param {MouseEvent} click
 */
export function ignoreSecondTap(click) {
  guardedAt = click.timeStamp;
}

/**
 * A click listener that acts once for a double tap. A control that is meant to be tapped in
 * quick succession opts out with the attribute `data-repeats`.
 * @param {() => unknown} action
 */
export function firstTapOnly(action) {
  return (/** @type {MouseEvent} */ click) => {
    const control = /** @type {Element} */ (click.currentTarget);
    if (!control.hasAttribute("data-repeats")) ignoreSecondTap(click);
    action();
  };
}

/** @param {Event} event Caught in its capturing phase. */
export function swallow(event) {
  event.stopPropagation();
  event.preventDefault();
}

/** @param {PointerEvent} event */
function notePress({ pointerType, timeStamp, x, y }) {
  const isSoon = timeStamp - lastClick.timeStamp < LONGEST_GAP_MS;
  const isNear = Math.hypot(x - lastClick.x, y - lastClick.y) < FURTHEST_SLIP_PX;
  press = { isFinger: pointerType !== "mouse", followsClick: isSoon && isNear };
}

/** @param {MouseEvent} click */
function noteClick(click) {
  lastClick = click;
  if (!isSecondTap(click)) guardedAt = -Infinity;
  else if (click.timeStamp - guardedAt < GUARD_MS) swallow(click);
}

addEventListener("pointerdown", notePress, { capture: true });
addEventListener("click", noteClick, { capture: true });
