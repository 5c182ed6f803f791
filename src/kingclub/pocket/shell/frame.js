/** The frame that shows the club's pages. The address bar follows it, so that a reload resumes. */

import { keep, part, ROOT } from "./kept.js";

export const PREFIX = `${ROOT.pathname}club`;
const GAME_IN_PLAY = /^\/(table|pad|cup)\/\w+$/;
// A page may change its own address, as the replay does at each step, and no event tells of it.
const FOLLOW_MS = 250;

const frame = /** @type {HTMLIFrameElement} */ (part("iframe"));

/**
 * Shows the page in the address, or else the game that was on show when the app was closed.
 * @param {string} last
 * @param {(path: string) => void} onPage Called as each page has loaded.
 */
export function openFrame(last, onPage) {
  frame.addEventListener("load", () => {
    const path = follow();
    if (path === null) return;
    const { lang } = /** @type {Document} */ (frame.contentDocument).documentElement;
    keep("language", lang);
    window.showLanguage([lang]);
    onPage(path);
    focusPage();
  });
  setInterval(follow, FOLLOW_MS);
  addEventListener("hashchange", showTypedAddress);
  show(location.hash.slice(1) || (isGame(last) ? last : "/"));
}

export function closeFrame() {
  frame.remove();
}

/** @param {string} path */
export function isGame(path) {
  return GAME_IN_PLAY.test(path);
}

/** A browser honours `autofocus` once in a tab's page, and the shell is one page for good. */
function focusPage() {
  frame.contentWindow?.focus();
  const page = frame.contentDocument;
  if (!page || page.location.hash || page.activeElement !== page.body) return;
  /** @type {HTMLElement | null} */ (page.querySelector("[autofocus]"))?.focus();
}

/** Entries that the shell has dealt with have a state. One without was typed or linked. */
function showTypedAddress() {
  if (!history.state) show(location.hash.slice(1));
}

/** @param {string} path */
function show(path) {
  history.replaceState({ path }, "");
  const address = new URL(PREFIX + path, ROOT);
  frame.contentWindow?.location.replace(
    address.pathname.startsWith(`${PREFIX}/`) ? address : `${PREFIX}/`,
  );
}

/** The path on show; null while there is none, or the frame holds the browser's own error page. */
function follow() {
  showTypedAddress(); // `hashchange` may still be to come, and the address would be gone by then
  const page = frame.contentDocument;
  if (!page?.location.pathname.startsWith(`${PREFIX}/`)) return null;
  const path = page.location.href.slice((ROOT.origin + PREFIX).length);
  if (history.state?.path !== path) {
    history.replaceState({ path }, "", path === "/" ? ROOT : `${ROOT}#${path}`);
  }
  document.title = frame.title = page.title;
  return path;
}
