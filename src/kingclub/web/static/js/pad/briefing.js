/** What the table needs to know before a deal: the contract, who does what, and the rules. */

import { openDialog } from "../lib/dialog.js";
import { html, icon } from "../lib/dom.js";
import { amount, say } from "../lib/words.js";
import { nameTag, titleOf } from "./parts.js";

/** @import { ContractView, SheetView, View } from "./types.js" */

/**
 * The keeper's form may leave no room for the rules, so there the title opens them.
 * @param {View} view
 * @param {number} deal
 * @param {string | null} name The contract, if it is known.
 * @param {...import("../lib/dom.js").Child} buttons
 */
export function heading(view, deal, name, ...buttons) {
  const position = { deal: deal + 1, count: view.deals.length };
  const kicker = say(deal < view.written ? "pad.deal.correcting" : "pad.deal.number", position);
  const title = name ? titleOf(name) : say("pad.deal.to_name");
  const opener = name &&
    view.keeper && {
      "data-key": "rules",
      title: say("pad.deal.rules"),
      onclick: () =>
        openDialog(
          title,
          rulesOf(view, view.contracts[name]).map((text) => html("p", {}, text)),
        ),
    };
  const titles = html(
    "div",
    {},
    html("p", { class: "kicker" }, kicker),
    html("h2", {}, opener ? html("button", opener, title, icon("help")) : title),
  );
  return html("header", {}, titles, ...buttons);
}

/**
 * @param {View} view
 * @param {number} deal
 * @param {string | null} name The contract, if it is known.
 */
export function briefing(view, deal, name) {
  const contract = name ? view.contracts[name] : null;
  const rules = contract ? rulesOf(view, contract) : [];
  return [
    roles(view, deal, contract),
    ...rules.map((text) => html("p", { class: "pad-rules" }, text)),
  ];
}

/**
 * @param {View} view
 * @param {number} deal
 * @param {ContractView | null} contract
 */
function roles(view, deal, contract) {
  const { dealer, chooser } = view.deals[deal];
  const { dealer: dealing, chooser: leading } = (contract ?? view).roles;
  const role = (/** @type {string} */ key, /** @type {number} */ seat) =>
    html(
      "div",
      { "data-seat": seat },
      html("dt", {}, say(`pad.deal.${key}`)),
      html("dd", {}, nameTag(view, seat)),
    );
  return html("dl", { class: "pad-roles" }, role(dealing, dealer), role(leading, chooser));
}

/**
 * A paragraph of prices, and one of restrictions if there are any.
 * @param {SheetView} sheet
 * @param {ContractView} contract
 */
export function rulesOf({ unit }, { items, worth, cards_seen, auction, duties }) {
  const down = auction?.down ?? null;
  const prices = [
    ...items.map(({ name, price }) =>
      say("pad.deal.price", { amount: amount(price, unit), each: say(`rules.each.${name}`) }),
    ),
    worth !== items[0].price && say("pad.deal.in_all", { amount: amount(worth, unit) }),
    cards_seen && say("pad.deal.cards_seen", { count: cards_seen }),
    down &&
      say("pad.deal.auction", {
        base: amount(down.base, unit),
        price: amount(down.per_trick, unit),
      }),
  ];
  return [prices, duties.map((duty) => say(`rules.duty.${duty}`))].map(paragraph).filter(Boolean);
}

/** @param {(string | 0 | false | null)[]} sentences */
function paragraph(sentences) {
  return sentences.flatMap((text) => (text ? text[0].toUpperCase() + text.slice(1) : [])).join(" ");
}
