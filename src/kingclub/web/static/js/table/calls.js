/** The controls for decisions before the first card: contract, trumps, auction, up or down. */

import { suitSign } from "../lib/cards.js";
import { styles } from "../lib/styles.js";
import { amount, say } from "../lib/words.js";
import { html, nothing } from "../vendor/lit.js";
import { callName } from "./contract.js";
import { about, nameOf } from "./seating.js";

/** @import { Board, Offer, View } from "./types.js" */
/** @typedef {(move: string, label: unknown, style?: string) => unknown} MoveButton */

/**
 * @param {View} view
 * @param {Board} board
 * @param {(move: string) => void} play
 */
export function callPanel(view, board, play) {
  /** @type {MoveButton} */
  const button = (move, label, style = "") =>
    html`<button
      class="button ${style}"
      data-move=${move}
      ?disabled=${!view.legal.includes(move)}
      @click=${() => play(move)}
    >
      ${label}
    </button>`;
  const ownControls = view.legal.length > 0 ? controls(view, board, button) : nothing;
  return html`<h2 id="panel-title">${about(view, board.turn ?? 0, `asks.${board.phase}`)}</h2>
    ${callHistory(view, board)}
    ${board.offers ? contractGrid(board.offers, view.rules.unit, button) : ownControls}`;
}

/**
 * @param {View} view
 * @param {Board} board
 */
export function callHistory(view, { calls }) {
  if (calls.length === 0) return nothing;
  const lines = calls.map(
    ([seat, move]) => html`<li><bdi>${nameOf(view, seat)}</bdi><b>${callName(move)}</b></li>`,
  );
  // The group runs in reverse, so that it rests scrolled to the newest call.
  return html`<div class="calls" role="group" tabindex="0" aria-label=${say("table.calls")}>
    <ol>
      ${lines}
    </ol>
  </div>`;
}

/**
 * @param {Offer[]} offers
 * @param {string} unit
 * @param {MoveButton} button
 */
function contractGrid(offers, unit, button) {
  const named = offers.filter(({ moves }) => moves.length === 1);
  const trumps = offers.find(({ moves }) => moves.length > 1);
  const cells = named.map(({ name, moves: [move], prices, open }) => {
    const [price, ...more] = Object.values(prices);
    const note = more.length === 0 ? html`<small>${amount(price, unit)}</small>` : nothing;
    return button(
      move,
      [struckUnless(open, say(`rules.contract.${name}`)), note],
      open ? "" : "spent",
    );
  });
  const rows = styles({ "--rows": Math.ceil(cells.length / 2) });
  return html`<div class="contract-grid" ${rows}>${cells}</div>
    ${trumps ? trumpOffer(trumps, unit, button) : nothing}`;
}

/**
 * @param {Offer} offer
 * @param {string} unit
 * @param {MoveButton} button
 */
function trumpOffer({ open, prices, moves }, unit, button) {
  const words = say("table.or_trumps", { price: amount(prices.tricks, unit) });
  return html`<p class="aside">${struckUnless(open, words)}</p>
    ${trumpButtons(moves, button)}`;
}

/**
 * @param {boolean} isOpen
 * @param {string} words
 */
function struckUnless(isOpen, words) {
  return isOpen ? html`<span>${words}</span>` : html`<s>${words}</s>`;
}

/**
 * @param {View} view
 * @param {Board} board
 * @param {MoveButton} button
 */
function controls({ hand, rules }, board, button) {
  const down = board.contract?.auction?.down;
  if (board.phase === "direction" && down) {
    const up = say("table.up", { price: amount(board.contract?.prices.tricks ?? 0, rules.unit) });
    const fall = say("table.down", { base: down.base, price: amount(down.per_trick, rules.unit) });
    /** @type {(move: string, note: string) => unknown} */
    const way = (move, note) =>
      button(move, html`${callName(move)}<small>${note}</small>`, "stacked");
    return html`<div class="call-row">${way("up", up)}${way("down", fall)}</div>`;
  }
  if (board.phase === "bidding") {
    // Outbid numbers stay where they are, so that nothing moves under a finger between rounds.
    const bids = board.choices.map((move) => button(move, move.split(":")[1] ?? callName(move)));
    const columns = styles({ "--columns": Math.ceil(bids.length / 2) });
    return html`<p class="aside">${say("table.bid_note")}</p>
      <div class="bids" ${columns}>${bids}</div>`;
  }
  const isFromFirstCards = hand.length < rules.hand_size;
  return html`${isFromFirstCards ? html`<p class="aside">${say("table.first_cards_note")}</p>` : nothing}
  ${trumpButtons(board.choices, button)}`;
}

/**
 * A row of suits, and under it any other calls.
 * @param {string[]} moves
 * @param {MoveButton} button
 */
function trumpButtons(moves, button) {
  const suits = moves.filter((move) => /^trump:.$/.test(move));
  const others = moves.filter((move) => !suits.includes(move));
  const otherButtons = others.map((move) => button(move, callName(move)));
  return html`<div class="call-row suits">
      ${suits.map((move) => button(move, suitSign(move.slice(-1))))}
    </div>
    ${others.length > 0 ? html`<div class="call-row">${otherButtons}</div>` : nothing}`;
}
