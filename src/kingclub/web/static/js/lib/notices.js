/** Passing messages: seen, or only heard through a screen reader. */

import { find, html } from "./dom.js";

const TOAST_MS = 4000;
const ANNOUNCEMENTS_KEPT = 12;

/** @param {string} message */
export function toast(message) {
  const shown = html("p", { class: "toast sentence" }, message);
  // Everything outside an open dialog is under it and silent.
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  if (dialog) {
    const notice = html("div", { class: "notices", role: "alert" }, shown);
    dialog.append(notice);
    setTimeout(() => notice.remove(), TOAST_MS);
  } else {
    find("#toasts").replaceChildren(shown);
    setTimeout(() => shown.remove(), TOAST_MS);
  }
}

/** @param {string} message */
export function announce(message) {
  const announcer = find("#announcer");
  announcer.append(html("p", {}, message));
  if (announcer.childElementCount > ANNOUNCEMENTS_KEPT) announcer.firstElementChild?.remove();
}
