/** Passing messages: seen, or only heard through a screen reader. */

import { html, nothing, render, repeat } from "../vendor/lit.js";
import { find } from "./dom.js";

const TOAST_MS = 4000;
const ANNOUNCEMENTS_KEPT = 12;

let clearToast = () => {};

/** @type {{message: string}[]} */
let announcements = [];
/** @type {(string | null)[]} */
let lastNames = [];

/** @param {string} message */
export function toast(message) {
  clearToast();
  const holder = toastHolder();
  render(html`<p class="toast sentence">${message}</p>`, holder);
  const timer = setTimeout(() => clearToast(), TOAST_MS);
  clearToast = () => {
    clearTimeout(timer);
    render(nothing, holder);
  };
}

/** @param {string} message */
export function announce(message) {
  announcements = [...announcements, { message }].slice(-ANNOUNCEMENTS_KEPT);
  drawAnnouncements();
}

/**
 * Drops what was announced under a name that has gone, since the club may have erased it.
 * @param {(string | null)[]} names All that the table has now.
 */
export function forgetOldNames(names) {
  const gone = lastNames.filter((name) => !names.includes(name));
  lastNames = names;
  if (gone.length === 0) return;
  announcements = announcements.filter(
    ({ message }) => !gone.some((name) => name && message.includes(name)),
  );
  drawAnnouncements();
}

function drawAnnouncements() {
  const lines = repeat(
    announcements,
    (line) => line,
    (line) => html`<p>${line.message}</p>`,
  );
  render(lines, find("#announcer"));
}

/** Everything outside an open dialog is under it and silent, so each dialog has its own. */
function toastHolder() {
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  if (!dialog) return find("#toasts");
  if (!dialog.querySelector(".notices")) {
    const holder = dialog.appendChild(document.createElement("div"));
    holder.className = "notices";
    holder.setAttribute("role", "alert");
  }
  return find(".notices", dialog);
}
