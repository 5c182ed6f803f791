/** Modal dialogs. Escape, the cross and a press outside all close one. */

import { html, icon } from "./dom.js";
import { say } from "./words.js";

/**
 * @param {string} title
 * @param {...import("./dom.js").Child} content
 */
export function openDialog(title, ...content) {
  const cross = {
    class: "dialog-close",
    "aria-label": say("site.close"),
    onclick: () => dialog.close(),
  };
  /** @type {HTMLDialogElement} */
  const dialog = html(
    "dialog",
    { "aria-label": title, onclose: () => dialog.remove() },
    html("header", {}, html("h2", {}, title), html("button", cross, icon("close"))),
    ...content,
  );
  dialog.addEventListener("click", (event) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    const inside = event.x >= left && event.x <= right && event.y >= top && event.y <= bottom;
    // The second press of a double tap must not close what the first one opened.
    if (event.target === dialog && !inside && event.detail < 2) dialog.close();
  });
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Asks before something that cannot be taken back.
 * @param {string} title
 * @param {string} explanation
 * @param {string} action The label of the button that goes ahead.
 * @returns {Promise<boolean>}
 */
export function confirmed(title, explanation, action) {
  const dialog = openDialog(
    title,
    html("p", {}, explanation),
    html(
      "div",
      { class: "actions" },
      html(
        "button",
        { class: "button", autofocus: true, onclick: () => dialog.close() },
        say("site.cancel"),
      ),
      html("button", { class: "button primary", onclick: () => dialog.close("yes") }, action),
    ),
  );
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
}
