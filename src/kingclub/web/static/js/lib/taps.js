/** Guarding buttons that give way to others against a double tap. */

const DOUBLE_TAP_MS = 700;

let actedAt = -Infinity;

/**
 * The second tap of a double tap lands on whatever the first one brought, and must do nothing there.
 * @param {() => unknown} action
 */
export function firstTapOnly(action) {
  return (/** @type {MouseEvent} */ { detail, timeStamp }) => {
    if (detail > 1 && timeStamp - actedAt < DOUBLE_TAP_MS) return;
    actedAt = timeStamp;
    action();
  };
}
