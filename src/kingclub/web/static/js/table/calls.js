/** The controls for decisions before the first card: contract, trumps, auction, up or down. */

import { suitSign } from "../lib/cards.js";
import { styles } from "../lib/styles.js";
import { amount, say } from "../lib/words.js";
import { html, nothing } from "../vendor/lit.js";
import { answerButtons, bidButtons, offerNote, pricedButton } from "./auction.js";
import { callName } from "./contract.js";
import { leftToNameNote } from "./rations.js";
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
    ${callHistory(view, board)} ${offerNote(view, board)}
    ${board.offers ? leftToNameNote(view, board.turn ?? 0) : nothing}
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
    ${trumpButtons(moves, button, (move) => button(move, callName(move)))}`;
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
function controls(view, board, button) {
  const { hand, rules } = view;
  if (board.phase === "bidding") return bidButtons(view, board, button);
  if (!board.choices.some((move) => move.startsWith("trump:"))) {
    return answerButtons(view, board, button);
  }
  const isFromFirstCards = hand.length < rules.hand_size;
  return html`${isFromFirstCards ? html`<p class="aside">${say("table.first_cards_note")}</p>` : nothing}
  ${trumpButtons(board.choices, button, (move) => pricedButton(view, board, move, button))}`;
}

/**
 * A row of suits, and under it any other calls.
 * @param {string[]} moves
 * @param {MoveButton} button
 * @param {(move: string) => unknown} otherButton
 */
function trumpButtons(moves, button, otherButton) {
  const suits = moves.filter((move) => /^trump:.$/.test(move));
  const others = moves.filter((move) => !suits.includes(move));
  return html`<div class="call-row suits">
      ${suits.map((move) => button(move, suitSign(move.slice(-1))))}
    </div>
    ${others.length > 0 ? html`<div class="call-row">${others.map(otherButton)}</div>` : nothing}`;
}
