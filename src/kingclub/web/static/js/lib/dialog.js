/** Modal dialogs. Escape, the cross and a press outside close one, unless `cancel` is prevented. */

import { html, render } from "../vendor/lit.js";
import { icon } from "./pictures.js";
import { ignoreSecondTap, isSecondTap, swallow } from "./taps.js";
import { say } from "./words.js";

let dialogsOpened = 0;

/**
 * @param {unknown} title
 * @param {...unknown} content Anything that a template can show.
 */
export function openDialog(title, ...content) {
  const dialog = document.createElement("dialog");
  const titleId = `dialog-title-${++dialogsOpened}`;
  dialog.setAttribute("aria-labelledby", titleId);
  render(
    html`<header>
        <h2 id=${titleId}>${title}</h2>
        <button
          class="dialog-close"
          aria-label=${say("site.close")}
          @click=${() => requestClose(dialog)}
        >
          ${icon("close")}
        </button>
      </header>
      ${content}`,
    dialog,
  );
  dialog.addEventListener("close", () => dialog.remove());
  dialog.addEventListener("click", (event) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    const inside = event.x >= left && event.x <= right && event.y >= top && event.y <= bottom;
    if (event.target === dialog && !inside) requestClose(dialog);
  });
  guardAgainstDoubleTaps(dialog);
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** @param {HTMLDialogElement} dialog Browsers before 2025 lack its own `requestClose`. */
function requestClose(dialog) {
  if (dialog.dispatchEvent(new Event("cancel", { cancelable: true }))) dialog.close();
}

/**
 * The double tap that opens a dialog must not answer it, nor the one that closes it reach the page.
 * @param {HTMLDialogElement} dialog
 */
function guardAgainstDoubleTaps(dialog) {
  let isUntouched = true;
  /** @param {MouseEvent} click */
  const admit = (click) => {
    if (isUntouched && isSecondTap(click)) swallow(click);
    else isUntouched = false;
  };
  dialog.addEventListener("click", admit, { capture: true });
  dialog.addEventListener("click", (click) => dialog.open || ignoreSecondTap(click));
}

/**
 * Asks before something that cannot be taken back.
 * @param {string} title
 * @param {string} explanation
 * @param {string} action The label of the button that goes ahead.
 * @returns {Promise<boolean>}
 */
export function confirmed(title, explanation, action) {
  /** @type {HTMLDialogElement} */
  const dialog = openDialog(
    title,
    html`<p>${explanation}</p>
      <div class="actions">
        <button class="button" autofocus @click=${() => dialog.close()}>
          ${say("site.cancel")}
        </button>
        <button class="button primary" @click=${() => dialog.close("yes")}>${action}</button>
      </div>`,
  );
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
}
