/** What is settled before the first card of a trump deal: the suit, the auction, up or down. */

import { cardName } from "../lib/cards.js";
import { firstTapOnly } from "../lib/taps.js";
import { say } from "../lib/words.js";
import { html, live, nothing } from "../vendor/lit.js";
import { nameTag, toggle, trumpSign } from "./parts.js";

/** @import { Draft } from "./draft.js" */
/** @import { AuctionView, BidView, ContractView } from "./types.js" */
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
    group("bid", [bids(form, auction), auction.down && directions(form, auction)]),
  ];
  const suits = [trumps(form, contract), auction ? nothing : unplayedKey(form, contract)];
  return html`<div class="pad-calls ${auction?.has_nulos ? "nulos" : ""}">
    ${group("trump", suits)}${bidding}
  </div>`;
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
    const { auction } = contract;
    const base =
      auction?.has_nulos && move !== "trump:none" ? played(draft, auction, false) : draft;
    const choose = () => change({ ...base, trump: chosen ? null : move });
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

/** @param {BidView} bid */
export function bidLabel({ price, nulos }) {
  return say(nulos ? "rules.move.nulos_bid" : "rules.move.bid", { count: nulos ?? price });
}

/**
 * @param {AuctionView} auction
 * @param {{bid: number | null, down: boolean}} entry
 */
export function bidIn({ bids }, { bid, down }) {
  return bids.find((each) => each.price === bid && (each.down ?? down) === down);
}

/**
 * @param {Form} form
 * @param {AuctionView} auction
 */
function bids({ draft, change }, auction) {
  const sold = draft.buyer !== null;
  const chosen = sold ? bidIn(auction, draft) : undefined;
  const valueOf = (/** @type {BidView} */ bid) => `${bid.nulos ? "nulos-" : ""}${bid.price}`;
  const options = auction.bids.map(
    (bid) =>
      html`<option value=${valueOf(bid)} .selected=${live(bid === chosen)}>
        ${bidLabel(bid)}
      </option>`,
  );
  /** @param {{target: HTMLSelectElement}} event */
  const choose = ({ target }) => {
    const bid = auction.bids.find((each) => valueOf(each) === target.value);
    change({ ...played(draft, auction, bid?.down ?? draft.down), bid: bid?.price ?? null });
  };
  return html`<select
    aria-label=${say("pad.heading.bid")}
    data-key="bid"
    ?disabled=${!sold}
    @change=${choose}
  >
    <option value="" .selected=${live(!chosen)}>—</option>
    ${options}
  </select>`;
}

/**
 * @param {Form} form
 * @param {AuctionView} auction
 */
function directions({ draft, change }, auction) {
  const labels = auction.has_nulos
    ? [say("pad.entry.positivos"), say("rules.move.nulos")]
    : [say("rules.move.up"), say("rules.move.down")];
  return ["up", "down"].map((way, index) => {
    const down = way === "down";
    return toggle(
      way,
      draft.down === down,
      () => change(played(draft, auction, down)),
      labels[index],
    );
  });
}

/**
 * Nulos have no trumps, and an offer is made for them or against them.
 * @param {Draft} draft
 * @param {AuctionView} auction
 * @param {boolean} down
 * @returns {Draft}
 */
function played(draft, { has_nulos }, down) {
  if (!has_nulos || down === draft.down) return { ...draft, down };
  return { ...draft, down, bid: null, trump: null };
}

/**
 * For a deal that is split, or void because of somebody's hand.
 * @param {Form} form
 * @param {ContractView} contract
 */
export function unplayedKey({ draft, change }, { may_go_unplayed, auction }) {
  if (!may_go_unplayed) return nothing;
  const press = firstTapOnly(() => change({ ...draft, unplayed: true }));
  return html`<button class="pad-key" data-key="unplayed" @click=${press}>
    ${say(auction ? "rules.move.split" : "pad.entry.redeal")}
  </button>`;
}

/**
 * Who was dealt the card that settles the first chooser, and so the first dealer.
 * @param {Form} form
 */
export function openingCard({ view, setFirstDealer }) {
  const { opening_card, written, names, deals } = view;
  if (!opening_card || written) return nothing;
  const holders = names.map((_, seat) => {
    const choose = () => setFirstDealer((seat + names.length - 1) % names.length);
    return toggle(`holder-${seat}`, deals[0].chooser === seat, choose, nameTag(view, seat));
  });
  return html`<div class="pad-opening" role="group" aria-labelledby="opening">
    <b id="opening">${say("pad.entry.who_holds", { card: cardName(opening_card) })}</b>
    <div class="pad-buyer">${holders}</div>
  </div>`;
}
