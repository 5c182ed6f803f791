/** Dialogs that follow the party while they are open, and questions. */

import { confirmed, openDialog } from "../lib/dialog.js";
import { say } from "../lib/words.js";
import { render } from "../vendor/lit.js";

/** @type {Set<() => unknown>} */
const redraws = new Set();

/**
 * @param {string} title
 * @param {() => unknown} content Called again at each redraw.
 */
export function openLiveDialog(title, content) {
  const body = document.createElement("div");
  const redraw = () => render(content(), body);
  redraw();
  redraws.add(redraw);
  const dialog = openDialog(title, body);
  dialog.addEventListener("close", () => redraws.delete(redraw));
  return dialog;
}

export function redrawDialogs() {
  redraws.forEach((redraw) => redraw());
}

/**
 * @param {string} key Of a table with a `title`, a `yes` and, unless it is given here, a `note`.
 * @param {Record<string, string>} [params]
 */
export function ask(key, params = {}) {
  const note = params.note ?? say(`${key}.note`);
  return confirmed(say(`${key}.title`, params), note, say(`${key}.yes`));
}
