/** Choices that this browser remembers. Where storage is forbidden they last for the page. */

const PREFIX = "king.";

/** @type {Map<string, any>} */
const chosen = new Map();

/**
 * @template Value
 * @param {string} name
 * @param {Value} fallback
 * @returns {Value}
 */
export function preference(name, fallback) {
  try {
    return (
      chosen.get(name) ?? JSON.parse(localStorage.getItem(PREFIX + name) ?? "null") ?? fallback
    );
  } catch {
    return fallback;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function remember(name, value) {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(value));
  } catch {
    chosen.set(name, value);
  }
}
