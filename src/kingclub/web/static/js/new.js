/** The form for a new game: three opponents at most, and the cheat only where she may play. */

import { find } from "./lib/dom.js";

const OPPONENTS = 3;

const form = /** @type {HTMLFormElement} */ (find("#new-game"));
/** @param {string} selector */
const boxes = (selector) =>
  /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll(selector)]);

let picked = boxes("[name=opponents]:checked");

form.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement && target.name === "opponents" && target.checked) {
    picked = [...picked.filter((box) => box.checked && box !== target), target];
    for (const earliest of picked.slice(0, -OPPONENTS)) earliest.checked = false;
  }
  limitTheCheat();
});
addEventListener("pageshow", () => {
  picked = boxes("[name=opponents]:checked");
  limitTheCheat();
});

function limitTheCheat() {
  const fields = new FormData(form);
  const rules = String(fields.get("rules"));
  const hasUsualOptions = boxes(`[name="options.${rules}"]`).every(
    (box) => box.checked === box.defaultChecked,
  );
  for (const cheat of boxes("[data-only-rules]")) {
    const knowsRules = cheat.dataset.onlyRules?.split(" ").includes(rules) && hasUsualOptions;
    cheat.disabled = !knowsRules || fields.get("company") !== "solo";
    cheat.checked &&= !cheat.disabled;
  }
}
