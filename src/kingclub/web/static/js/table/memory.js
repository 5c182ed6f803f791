/** The card memory: what has gone, and who has shown out of which suit. */

import { SUITS, cardName, suitSign } from "../lib/cards.js";
import { styles } from "../lib/styles.js";
import { say } from "../lib/words.js";
import { html } from "../vendor/lit.js";
import { nameOf, seatsOf } from "./seating.js";

/** @import { View } from "./types.js" */

/**
 * @param {View} view
 * @param {number} seat
 */
export function voidMarks(view, seat) {
  const suits = seat === view.you ? [] : (view.board?.voids[seat] ?? []);
  return suits.map((suit) => {
    const spoken = say("table.memory.void", { suit: say(`cards.of_suit.${suit}`) });
    return html`<span class="counter void" role="img" aria-label=${spoken} title=${spoken}>
      ${suitSign(suit)}
    </span>`;
  });
}

/** @param {View} view */
export function memoryCard(view) {
  const { deck } = view.rules;
  const unplayed = view.board?.unplayed ?? deck;

  /** @param {string} card */
  const cell = (card) => {
    const isUnplayed = unplayed[card[1]].includes(card[0]);
    const state = view.hand.includes(card) ? "mine" : isUnplayed ? "out" : "gone";
    const spoken = `${cardName(card)}: ${say(`table.memory.${state}`)}`;
    return html`<span class=${state} role="img" aria-label=${spoken}
      >${say(`cards.index.${card[0]}`)}</span
    >`;
  };

  const rows = SUITS.map(
    (suit) =>
      html`<p class="memory-suit">
        ${suitSign(suit)}${[...deck[suit]].map((rank) => cell(rank + suit))}
      </p>`,
  );
  const key = ["out", "mine", "gone"].map(
    (state) => html`<span class=${state}>${say(`table.memory.${state}`)}</span>`,
  );
  const voids = seatsOf(view)
    .filter((seat) => voidMarks(view, seat).length > 0)
    .map((seat) => html`<p><bdi>${nameOf(view, seat)}</bdi>: ${voidMarks(view, seat)}</p>`);
  const longestSuit = Math.max(...SUITS.map((suit) => deck[suit].length));
  return html`<div class="memory" ${styles({ "--ranks": longestSuit })}>
    ${rows}
    <p class="memory-key">${key}</p>
    ${voids}
  </div>`;
}
