/** Small things that the shell remembers. Losing one is harmless, so a failure is ignored. */

/** The site's address, which keeps two pocket apps on one host apart. */
export const ROOT = new URL("..", import.meta.url);

/** @param {string} name */
export function kept(name) {
  try {
    return localStorage.getItem(`king-pocket ${ROOT.pathname} ${name}`);
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {string} value
 */
export function keep(name, value) {
  try {
    localStorage.setItem(`king-pocket ${ROOT.pathname} ${name}`, value);
  } catch {
    // Storage is full or forbidden, which the club reports when it matters.
  }
}

/** @param {string} selector An element that the shell is known to have. */
export function part(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}
