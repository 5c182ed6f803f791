/** Pauses and flying cards. Both follow the speed setting, and a tap skips a pause. */

import { prefersStillness } from "../lib/dom.js";
import { slowness } from "./settings.js";

const FLIGHT_MS = 280;

/** @type {(() => void) | null} */
let wake = null;

/**
 * @param {number} milliseconds At normal speed.
 * @returns {Promise<boolean>} Whether it was skipped.
 */
export function pause(milliseconds) {
  const length = document.hidden ? 0 : milliseconds * slowness();
  if (length <= 0) return Promise.resolve(false);
  return new Promise((resolve) => {
    const timer = setTimeout(() => end(false), length);
    /** @param {boolean} skipped */
    const end = (skipped) => {
      clearTimeout(timer);
      wake = null;
      resolve(skipped);
    };
    wake = () => end(true);
  });
}

/** Returns whether there was a pause to skip. */
export function skipPause() {
  const waiting = wake !== null;
  wake?.();
  return waiting;
}

/**
 * Brings an element to where it now lies, from somewhere else.
 * @param {Element} element
 * @param {DOMRect} origin
 * @param {number} [delay]
 */
export function flyFrom(element, origin, delay = 0) {
  const from = { transform: towards(element, origin) };
  return fly(element, [from, { transform: "none" }], {
    delay: delay * slowness(),
    fill: "backwards",
  });
}

/**
 * @param {Element} element
 * @param {DOMRect} target
 */
export function flyTo(element, target) {
  const to = { transform: towards(element, target), opacity: 0.2 };
  return fly(element, [{ transform: "none" }, to], { fill: "forwards" });
}

/**
 * @param {Element} element
 * @param {Keyframe[]} frames
 * @param {KeyframeAnimationOptions} options
 */
async function fly(element, frames, options) {
  const duration = FLIGHT_MS * slowness();
  if (!duration || document.hidden || prefersStillness()) return;
  element.animate(frames, { duration, easing: "cubic-bezier(.2,.7,.3,1)", ...options });
  // An animation in a hidden tab never finishes, and the game must not wait for it.
  await new Promise((resolve) => setTimeout(resolve, duration));
}

/**
 * @param {Element} element
 * @param {DOMRect} there
 */
function towards(element, there) {
  const here = element.getBoundingClientRect();
  const x = there.x + there.width / 2 - (here.x + here.width / 2);
  const y = there.y + there.height / 2 - (here.y + here.height / 2);
  return `translate(${x}px, ${y}px) scale(${Math.min(1.2, there.height / (here.height || 1))})`;
}
