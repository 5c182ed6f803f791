/** What is settled before the first card of a trump deal: the suit, the auction, up or down. */

import { html } from "../lib/dom.js";
import { say } from "../lib/words.js";
import { nameTag, toggle, trumpSign } from "./parts.js";

/** @import { Contract } from "./types.js" */
/** @import { Form } from "./form.js" */

/**
 * @param {Form} form
 * @param {Contract} contract
 */
export function calls(form, contract) {
  if (!contract.trumps) return null;
  return html(
    "div",
    { class: "pad-calls" },
    group("trump", trumps(form, contract)),
    contract.trumps === "auction" && group("buyer", buyers(form)),
    contract.down && group("bid", [bids(form, contract), ...directions(form)]),
  );
}

/**
 * @param {string} heading
 * @param {HTMLElement[]} controls
 */
function group(heading, controls) {
  const label = say(`pad.heading.${heading}`);
  return [
    html("span", { class: "pad-row-label", "aria-hidden": "true" }, label),
    html("div", { class: `pad-${heading}`, role: "group", "aria-label": label }, controls),
  ];
}

/**
 * @param {Form} form
 * @param {Contract} contract
 */
function trumps({ draft, change }, contract) {
  return contract.trump_choices.map((move) => {
    const chosen = draft.trump === move;
    const choose = () => change({ ...draft, trump: chosen ? null : move });
    return toggle(move, chosen, choose, trumpSign(move));
  });
}

/** @param {Form} form The dealer cannot buy, so the dealer's key stands for no sale. */
function buyers({ view, deal, draft, change }) {
  return view.names.map((_, seat) => {
    const buyer = seat === view.deals[deal].dealer ? null : seat;
    const label = buyer === null ? say("pad.entry.no_buyer") : nameTag(view, seat);
    return toggle(`buyer-${seat}`, draft.buyer === buyer, () => change({ ...draft, buyer }), label);
  });
}

/**
 * @param {Form} form
 * @param {Contract} contract
 */
function bids({ draft, change }, contract) {
  const sold = draft.buyer !== null;
  const prices = Array.from({ length: contract.items[0].supply }, (_, index) => index + 1);
  const options = prices.map((count) => {
    const state = { value: count, selected: sold && count === draft.bid };
    return html("option", state, say("rules.move.bid", { count }));
  });
  return html(
    "select",
    {
      "aria-label": say("pad.heading.bid"),
      "data-key": "bid",
      disabled: !sold,
      onchange: (event) => change({ ...draft, bid: Number(event.target.value) || null }),
    },
    html("option", { value: "" }, "—"),
    options,
  );
}

/** @param {Form} form */
function directions({ draft, change }) {
  return ["up", "down"].map((way) => {
    const down = way === "down";
    const choose = () => change({ ...draft, down });
    return toggle(way, draft.down === down, choose, say(`rules.move.${way}`));
  });
}
