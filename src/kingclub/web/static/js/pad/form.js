/** The keeper's form for one deal: the next one, or an earlier one being corrected. */

import { cardPicture } from "../lib/cards.js";
import { html } from "../lib/dom.js";
import { firstTapOnly } from "../lib/taps.js";
import { say } from "../lib/words.js";
import { briefing, heading } from "./briefing.js";
import { calls } from "./calls.js";
import { cells, excess, keypad, restButton } from "./counts.js";
import { writtenDealOf } from "./draft.js";
import { titleOf } from "./parts.js";

/** @import { Draft } from "./draft.js" */
/** @import { View, WrittenDeal } from "./types.js" */

/**
 * @typedef {object} Form
 * @property {View} view
 * @property {number} deal
 * @property {Draft} draft
 * @property {number[] | null} exchange Two deals that are exchanging contracts.
 * @property {string | null} complaint Why the server would not take it.
 * @property {"sending" | "unsent" | null} waiting
 * @property {(draft: Draft) => void} change
 * @property {(contract: string | null) => void} name
 * @property {(others: number[]) => void} offerExchange
 * @property {(deal: number) => void} turnTo Shows the other deal of the exchange.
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
  if (!hasChoice(view, deal)) return open[0];
  return named && open.includes(named) ? named : null;
}

/**
 * @param {View} view
 * @param {number} deal
 */
function hasChoice({ deals }, deal) {
  return deals[deal].open?.length !== 1 || Boolean(deals[deal].exchanges?.length);
}

/**
 * The keys are anchored at the foot. Whatever comes and goes does so in `.pad-intro`, which gives
 * way, so that no key moves under a finger.
 * @param {Form} form
 */
export function dealForm(form) {
  const { view, deal, draft, exchange } = form;
  const named = draft.contract === undefined ? view.named : draft.contract;
  const name = exchange ? named : contractOf(view, deal, named);
  const contract = name ? view.contracts[name] : null;
  const items = contract?.items ?? [];
  const complaint = excess(form, items) ?? form.complaint;
  const head = heading(
    view,
    deal,
    name,
    name &&
      !exchange &&
      hasChoice(view, deal) &&
      smallButton("change", say("pad.deal.change"), () => form.name(null)),
    exchange?.[1] === deal &&
      smallButton("back", say("pad.exchange.back"), () => form.turnTo(exchange[0])),
    deal < view.written && smallButton("cancel", say("site.cancel"), form.cancel),
  );
  const intro = html(
    "div",
    { class: "pad-intro" },
    complaint && html("p", { class: "complaint", role: "alert" }, complaint),
    form.waiting === "unsent" &&
      html(
        "p",
        { class: "pad-unsent", role: "status" },
        say("pad.entry.unsent", { deal: deal + 1 }),
      ),
    briefing(view, deal, name),
    items.length === 1 &&
      items[0].card &&
      html("div", { class: "pad-picture" }, cardPicture(items[0].card)),
  );
  const frame = { class: "pad-form", disabled: Boolean(form.waiting) };
  if (!name || !contract) return html("fieldset", frame, head, intro, contractKeys(form));

  const finish = [restButton(form, items), saveButton(form, writtenDealOf(draft, name, contract))];
  const answer = [...keypad(form, items), html("div", { class: "pad-finish" }, finish)];
  const keys = html("div", { class: "pad-answer" }, answer);
  return html("fieldset", frame, head, intro, calls(form, name), cells(form, items), keys);
}

/**
 * @param {Form} form
 * @param {WrittenDeal} entry
 */
function saveButton({ view, deal, exchange, waiting, turnTo, save }, entry) {
  const button = (/** @type {string} */ label, /** @type {() => void} */ action) =>
    html(
      "button",
      { class: "button primary", "data-key": "save", onclick: firstTapOnly(action) },
      label,
    );
  if (exchange?.[0] === deal) {
    return button(say("pad.exchange.next", { deal: exchange[1] + 1 }), () => turnTo(exchange[1]));
  }
  const action = exchange ? "exchange.both" : deal < view.written ? "entry.correct" : "entry.write";
  return button(say(`pad.${waiting ? "entry.saving" : action}`), () => save(entry));
}

/**
 * @param {string} key
 * @param {string} label
 * @param {() => void} onclick
 */
function smallButton(key, label, onclick) {
  return html("button", { class: "pad-key", "data-key": key, onclick }, label);
}

/** @param {Form} form Spent contracts keep their positions, so that the others are easy to find. */
function contractKeys({ view, deal, name, offerExchange }) {
  const { open, exchanges } = view.deals[deal];
  const all = Object.keys(view.contracts);
  const keys = all.map((contract) => {
    const isOpen = open?.includes(contract);
    const others = exchanges?.filter((other) => view.deals[other].contract === contract) ?? [];
    const state = {
      class: `pad-key ${view.contracts[contract].is_penalty ? "loss" : "gain"} ${isOpen ? "" : "spent"}`,
      "data-key": contract,
      disabled: !isOpen && !others.length,
      onclick: firstTapOnly(() => (isOpen ? name(contract) : offerExchange(others))),
    };
    return html("button", state, titleOf(contract));
  });
  const columns = html("div", { class: "pad-answer pad-contracts" }, keys);
  columns.style.setProperty("--rows", String(Math.ceil(all.length / 2)));
  return columns;
}
