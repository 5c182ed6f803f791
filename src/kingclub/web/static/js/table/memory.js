/** The card memory: what has gone, and who has shown out of which suit. */

import { cardName, suitSign } from "../lib/cards.js";
import { say } from "../lib/words.js";
import { html } from "../vendor/lit.js";
import { nameOf, playsOf, seatsOf } from "./seating.js";

/** @import { View } from "./types.js" */

const RANKS_DOWNWARD = [..."AKQJT98765432"];
const SUITS = [..."CDSH"];

/**
 * @param {View} view
 * @param {number} seat
 */
export function voidMarks(view, seat) {
  const suits = seat === view.you ? [] : voidsOf(view, seat);
  return suits.map((suit) => {
    const spoken = say("table.memory.void", { suit: say(`cards.of_suit.${suit}`) });
    return html`<span class="counter void" role="img" aria-label=${spoken} title=${spoken}>
      ${suitSign(suit)}
    </span>`;
  });
}

/** @param {View} view */
export function memoryCard(view) {
  const gone = tricksOf(view).flatMap(({ cards }) => cards);
  const dealt = gone.length + view.seats.reduce((sum, { cards }) => sum + cards, 0);
  const ranks = RANKS_DOWNWARD.slice(0, dealt / SUITS.length);

  /** @param {string} card */
  const cell = (card) => {
    const state = gone.includes(card) ? "gone" : view.hand.includes(card) ? "mine" : "out";
    const spoken = `${cardName(card)}: ${say(`table.memory.${state}`)}`;
    return html`<span class=${state} role="img" aria-label=${spoken}
      >${say(`cards.index.${card[0]}`)}</span
    >`;
  };

  const rows = SUITS.map(
    (suit) =>
      html`<p class="memory-suit">${suitSign(suit)}${ranks.map((rank) => cell(rank + suit))}</p>`,
  );
  const key = ["out", "mine", "gone"].map(
    (state) => html`<span class=${state}>${say(`table.memory.${state}`)}</span>`,
  );
  const voids = seatsOf(view)
    .filter((seat) => voidMarks(view, seat).length > 0)
    .map((seat) => html`<p><bdi>${nameOf(view, seat)}</bdi>: ${voidMarks(view, seat)}</p>`);
  return html`<div class="memory">
    ${rows}
    <p class="memory-key">${key}</p>
    ${voids}
  </div>`;
}

/** @param {View} view */
function tricksOf({ board }) {
  return board ? [...board.tricks, board.trick] : [];
}

/**
 * @param {View} view
 * @param {number} seat
 */
function voidsOf(view, seat) {
  return SUITS.filter((suit) =>
    tricksOf(view).some(
      (trick) =>
        trick.cards[0]?.[1] === suit &&
        playsOf(view, trick).some((play) => play.seat === seat && play.card[1] !== suit),
    ),
  );
}
