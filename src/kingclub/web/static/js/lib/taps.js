/** Guarding against a double tap on a button that gives way to others. */

const DOUBLE_TAP_MS = 700;

let actedAt = -Infinity;

/**
 * The second tap lands on whatever the first one brought, and must do nothing there.
 * @param {() => unknown} action
 */
export function firstTapOnly(action) {
  return (/** @type {MouseEvent} */ { timeStamp }) => {
    actedAt = timeStamp;
    action();
  };
}

/** @param {MouseEvent} event */
function swallowSecondTap(event) {
  if (event.detail < 2 || event.timeStamp - actedAt >= DOUBLE_TAP_MS) return;
  event.stopPropagation();
  event.preventDefault();
}

addEventListener("click", swallowSecondTap, { capture: true });
