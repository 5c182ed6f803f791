/** The form for a new pad. It starts as it was last left, which is usually the same company. */

import { localDate } from "../lib/dates.js";
import { find } from "../lib/dom.js";
import { preference, remember } from "../lib/preferences.js";
import { url } from "../lib/urls.js";
import { say } from "../lib/words.js";
import { html, render } from "../vendor/lit.js";
import { unsentNumber } from "./outbox.js";

const form = find("#new-pad");
const fields = [...form.querySelectorAll("input")].filter(({ type }) => type !== "hidden");
const names = fields.filter(({ type }) => type === "text");

/** @param {HTMLInputElement} field */
const keyOf = (field) => (names.includes(field) ? field.name : `${field.name}=${field.value}`);

function restore() {
  /** @type {Record<string, any>} */
  const left = preference("pad.form", {});
  const askedForRules = new URLSearchParams(location.search).has("rules");
  for (const field of fields.filter((each) => keyOf(each) in left)) {
    // The house rules that were picked may be gone, and then the usual rule set stays picked.
    if (field.type === "radio" && !left[keyOf(field)]) continue;
    if (names.includes(field)) field.value = left[keyOf(field)];
    else if (field.name === "first_dealer" || !askedForRules) field.checked = left[keyOf(field)];
  }
}

if (names.every(({ value }) => !value)) restore();

/** On a phone the button is in sight before the rule sets are. */
function showPicked() {
  const picked = fields.find(({ name, checked }) => name === "rules" && checked);
  find("#picked").textContent = picked?.closest("label")?.querySelector("b")?.textContent ?? "";
  // The style sheet hides the seats that these rules lack.
  for (const [seat, field] of names.entries()) {
    field.required = isSeated(seat);
    field.enterKeyHint = isSeated(seat + 1) ? "next" : "go";
  }
  const { first_dealer } = /** @type {HTMLFormElement} */ (form);
  if (!isSeated(Number(first_dealer.value))) first_dealer.value = "lot";
}

/** @param {number} seat */
function isSeated(seat) {
  return Boolean(names[seat]?.offsetParent);
}

showPicked();
addEventListener("pageshow", showPicked);

form.addEventListener("input", () => {
  showPicked();
  const state = fields.map((field) => [
    keyOf(field),
    names.includes(field) ? field.value : field.checked,
  ]);
  remember("pad.form", Object.fromEntries(state));
});

for (const [seat, field] of names.entries()) {
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !isSeated(seat + 1)) return;
    event.preventDefault();
    names[seat + 1].focus();
  });
}

for (const link of document.querySelectorAll("a")) {
  const unsent = link.dataset.pad && unsentNumber(link.dataset.pad);
  if (!unsent) continue;
  const note = say("pad.new.unsent", { deal: unsent });
  render(html`<span class="pad-unsent">${note}</span>`, link);
}

/**
 * Release 1.0 listed watched pads in the browser alone. Opening one puts it on the server's list.
 * @type {{id: string, names: string[], rules: string, opened_at: number}[]}
 */
const watched = preference("pad.recent", []);
const earlier = watched
  .filter(({ id }) => !document.querySelector(`[data-pad="${id}"]`))
  .map((pad) => {
    const about = `${say(`rules.set.${pad.rules}.name`)} · ${localDate(pad.opened_at)}`;
    return html`<li>
      <a href=${url(`/pad/${pad.id}`)}
        ><b>${pad.names.join(", ")}</b> <span class="aside">${about}</span></a
      >
    </li>`;
  });
render(earlier, find("#earlier ul"));
if (earlier.length) find("#earlier").hidden = false;
