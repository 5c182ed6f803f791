/** The keeper's form for one deal: the next one, or an earlier one being corrected. */

import { html } from "../lib/dom.js";
import { firstTapOnly } from "../lib/taps.js";
import { say } from "../lib/words.js";
import { briefing } from "./briefing.js";
import { calls } from "./calls.js";
import { cells, excess, keypad, restButton } from "./counts.js";
import { entryOf } from "./draft.js";
import { titleOf } from "./parts.js";

/** @import { Draft } from "./draft.js" */
/** @import { WrittenDeal, View } from "./types.js" */

/**
 * @typedef {object} Form
 * @property {View} view
 * @property {number} deal
 * @property {Draft} draft
 * @property {string | null} complaint Why the server would not take it.
 * @property {boolean} saving
 * @property {(draft: Draft) => void} change
 * @property {(contract: string | null) => void} name
 * @property {(entry: WrittenDeal) => void} save
 * @property {() => void} cancel
 */

/**
 * The contract of a deal, if it is named or there is no choice.
 * @param {View} view
 * @param {number} deal
 * @param {string | null} named
 */
export function contractOf(view, deal, named) {
  const open = view.deals[deal].open ?? [];
  return open.length === 1 ? open[0] : named && open.includes(named) ? named : null;
}

/** @param {Form} form */
export function dealForm(form) {
  const { view, deal, draft } = form;
  const name = contractOf(view, deal, draft.contract === undefined ? view.named : draft.contract);
  const mayRename = name && view.deals[deal].open?.length !== 1;
  const head = briefing(
    view,
    deal,
    name,
    mayRename && smallButton("pad.deal.change", () => form.name(null)),
    deal < view.written && smallButton("site.cancel", form.cancel),
  );
  const frame = { class: "pad-form", disabled: form.saving };
  if (!name) return html("fieldset", frame, html("div", {}, head), contractKeys(form));

  const contract = view.contracts[name];
  const { items } = contract;
  const complaint = excess(form, items) ?? form.complaint;
  const action = form.saving ? "saving" : deal < view.written ? "correct" : "write";
  const save = {
    class: "button primary",
    "data-key": "save",
    onclick: firstTapOnly(() => form.save(entryOf(draft, name, contract))),
  };
  return html(
    "fieldset",
    frame,
    html("div", {}, head, calls(form, contract)),
    cells(form, items),
    html(
      "div",
      { class: "pad-answer" },
      complaint && html("p", { class: "complaint", role: "alert" }, complaint),
      keypad(form, items),
      html(
        "div",
        { class: "pad-finish" },
        restButton(form, items),
        html("button", save, say(`pad.entry.${action}`)),
      ),
    ),
  );
}

/**
 * @param {string} key
 * @param {() => void} onclick
 */
function smallButton(key, onclick) {
  return html("button", { class: "pad-key", onclick }, say(key));
}

/** @param {Form} form Spent contracts keep their positions, so that the others are easy to find. */
function contractKeys({ view, deal, name }) {
  const all = Object.keys(view.contracts);
  const keys = all.map((contract) => {
    const state = {
      class: `pad-key ${view.contracts[contract].worth < 0 ? "loss" : "gain"}`,
      "data-key": contract,
      disabled: !view.deals[deal].open?.includes(contract),
      onclick: firstTapOnly(() => name(contract)),
    };
    return html("button", state, titleOf(contract));
  });
  const columns = html("div", { class: "pad-answer pad-contracts" }, keys);
  columns.style.setProperty("--rows", String(Math.ceil(all.length / 2)));
  return columns;
}
