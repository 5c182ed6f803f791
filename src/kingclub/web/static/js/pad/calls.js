/** What is settled before the first card of a trump deal: the suit, the auction, up or down. */

import { say } from "../lib/words.js";
import { html, live, nothing } from "../vendor/lit.js";
import { nameTag, toggle, trumpSign } from "./parts.js";

/** @import { ContractView } from "./types.js" */
/** @import { Form } from "./form.js" */

/**
 * @param {Form} form
 * @param {string} name The contract.
 */
export function calls(form, name) {
  const contract = form.view.contracts[name];
  const { trump_choices, auction } = contract;
  if (!trump_choices.length) return nothing;
  const bidding = auction && [
    group("buyer", buyers(form, form.view.deals[form.deal].buyers?.[name] ?? [])),
    group("bid", [bids(form, auction.bids), auction.down && directions(form)]),
  ];
  return html`<div class="pad-calls">${group("trump", trumps(form, contract))}${bidding}</div>`;
}

/**
 * @param {string} heading
 * @param {unknown[]} controls
 */
function group(heading, controls) {
  const label = say(`pad.heading.${heading}`);
  return html`<span class="pad-row-label" aria-hidden="true">${label}</span>
    <div class="pad-${heading}" role="group" aria-label=${label}>${controls}</div>`;
}

/**
 * @param {Form} form
 * @param {ContractView} contract
 */
function trumps({ draft, change }, contract) {
  return contract.trump_choices.map((move) => {
    const chosen = draft.trump === move;
    const choose = () => change({ ...draft, trump: chosen ? null : move });
    return toggle(move, chosen, choose, trumpSign(move));
  });
}

/**
 * The key of the seat that cannot buy stands for no sale.
 * @param {Form} form
 * @param {number[]} seats
 */
function buyers({ view, draft, change }, seats) {
  return view.names.map((_, seat) => {
    const buyer = seats.includes(seat) ? seat : null;
    const label = buyer === null ? say("pad.entry.no_buyer") : nameTag(view, seat);
    return toggle(`buyer-${seat}`, draft.buyer === buyer, () => change({ ...draft, buyer }), label);
  });
}

/**
 * @param {Form} form
 * @param {number[]} prices
 */
function bids({ draft, change }, prices) {
  const sold = draft.buyer !== null;
  const bid = sold ? draft.bid : null;
  const options = prices.map(
    (count) =>
      html`<option value=${count} .selected=${live(count === bid)}>
        ${say("rules.move.bid", { count })}
      </option>`,
  );
  /** @param {{target: HTMLSelectElement}} event */
  const choose = ({ target }) => change({ ...draft, bid: Number(target.value) || null });
  return html`<select
    aria-label=${say("pad.heading.bid")}
    data-key="bid"
    ?disabled=${!sold}
    @change=${choose}
  >
    <option value="" .selected=${live(bid === null)}>—</option>
    ${options}
  </select>`;
}

/** @param {Form} form */
function directions({ draft, change }) {
  return ["up", "down"].map((way) => {
    const down = way === "down";
    const choose = () => change({ ...draft, down });
    return toggle(way, draft.down === down, choose, say(`rules.move.${way}`));
  });
}
