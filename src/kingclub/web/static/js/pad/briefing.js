/** What the table needs to know before a deal: the contract, who does what, and the rules. */

import { html } from "../lib/dom.js";
import { amount, say } from "../lib/words.js";
import { nameTag, titleOf } from "./parts.js";

/** @import { Contract, Sheet, View } from "./types.js" */

/** @type {Map<string, boolean>} Whether the reader left a contract's rules unfolded. */
const unfolded = new Map();

/**
 * @param {View} view
 * @param {number} deal
 * @param {string | null} name The contract, if it is known.
 * @param {...import("../lib/dom.js").Child} buttons
 */
export function briefing(view, deal, name, ...buttons) {
  const position = { deal: deal + 1, count: view.deals.length };
  const kicker = say(deal < view.written ? "pad.deal.correcting" : "pad.deal.number", position);
  const heading = html(
    "div",
    {},
    html("p", { class: "kicker" }, kicker),
    html("h2", {}, name ? titleOf(name) : say("pad.deal.to_name")),
  );
  return [
    html("header", {}, heading, ...buttons),
    roles(view, deal, name ? view.contracts[name] : null),
    name && foldedRules(view, name),
  ];
}

/**
 * @param {View} view
 * @param {number} deal
 * @param {Contract | null} contract
 */
function roles({ deals, names, quotas }, deal, contract) {
  const { dealer, chooser } = deals[deal];
  const trumps = contract?.trumps;
  const dealing = trumps === "auction" ? "deals_and_opens" : "deals";
  const leading = trumps === "named" ? "names_trumps" : quotas.length ? "names_contract" : "leads";
  const role = (/** @type {string} */ key, /** @type {number} */ seat) =>
    html(
      "div",
      { "data-seat": seat },
      html("dt", {}, say(`pad.deal.${key}`)),
      html("dd", {}, nameTag(names[seat])),
    );
  return html("dl", { class: "pad-roles" }, role(dealing, dealer), role(leading, chooser));
}

/**
 * Where the form is tall, the rules start folded so that it fits a phone.
 * @param {View} view
 * @param {string} name
 */
function foldedRules(view, name) {
  const contract = view.contracts[name];
  const text = html("p", { class: "pad-rules" }, rulesOf(view, contract));
  if (!view.keeper || (contract.items.length === 1 && !contract.down)) return text;
  return html(
    "details",
    {
      open: unfolded.get(name),
      ontoggle: (event) => unfolded.set(name, event.target.open),
    },
    html("summary", { class: "aside" }, say("pad.deal.rules")),
    text,
  );
}

/**
 * @param {Sheet} sheet
 * @param {Contract} contract
 */
export function rulesOf({ unit }, { items, worth, cards_seen, down, duties }) {
  const sentences = [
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
    ...duties.map((duty) => say(`rules.duty.${duty}`)),
  ];
  return sentences.flatMap((text) => (text ? text[0].toUpperCase() + text.slice(1) : [])).join(" ");
}
