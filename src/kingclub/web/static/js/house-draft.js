/** The form for house rules: the club redraws its figures in place, and nothing is stored. */

import { find } from "./lib/dom.js";
import { toast } from "./lib/notices.js";
import { say } from "./lib/words.js";

const form = /** @type {HTMLFormElement} */ (find("#draft"));
let queue = Promise.resolve();

/** One at a time, since each step starts from the deals that the last one left. */
function redrawSoon(step = "") {
  queue = queue.then(() => redraw(step)).catch(() => toast(say("site.connection.unreachable")));
}

/** @param {string} step */
async function redraw(step) {
  const fields = [...new FormData(form)].map(([name, value]) => [name, String(value)]);
  const response = await fetch(
    `${form.action}?${new URLSearchParams([...fields, ["step", step]])}`,
  );
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html").body;
  const focused = document.activeElement;
  for (const part of form.querySelectorAll("[data-live]")) {
    const newer = find(`#${part.id}`, fresh);
    if (!part.isEqualNode(newer)) part.replaceWith(newer);
  }
  for (const price of form.querySelectorAll("[type=number]")) {
    price.setAttribute(
      "placeholder",
      find(`#${price.id}`, fresh).getAttribute("placeholder") ?? "",
    );
  }
  if (focused && !focused.isConnected) refocus(focused.id, step);
}

/**
 * The focus follows a deal that has moved.
 * @param {string} id
 * @param {string} step
 */
function refocus(id, step) {
  const [verb, at] = step.split("-");
  const shift = { up: -1, down: 1 }[verb];
  const wanted = document.getElementById(shift ? `${verb}-${Number(at) + shift}` : id);
  const buttons = [wanted, ...form.querySelectorAll("#deals .button")];
  const button = buttons.find((each) => each?.matches(":enabled"));
  if (button instanceof HTMLElement) button.focus({ preventScroll: true });
}

form.addEventListener("input", ({ target }) => {
  if (target instanceof Element && !target.matches("[name=title], [name=contract]")) redrawSoon();
});

form.addEventListener("submit", (event) => {
  const button = event.submitter;
  if (!(button instanceof HTMLButtonElement) || button.name !== "step") return;
  event.preventDefault();
  redrawSoon(button.value);
});

// After Back, the browser restores the fields without an input event.
addEventListener("pageshow", () => redrawSoon());
