/** The card memory: what has gone, and who has shown out of which suit. */

import { cardName, suitSign } from "../lib/cards.js";
import { html } from "../lib/dom.js";
import { say } from "../lib/words.js";
import { SEATS, nameOf, playerOf } from "./seating.js";

/** @typedef {import("./types.js").View} View */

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
    const attributes = { class: "counter void", role: "img", "aria-label": spoken, title: spoken };
    return html("span", attributes, suitSign(suit));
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
    return html(
      "span",
      { class: state, role: "img", "aria-label": spoken },
      say(`cards.index.${card[0]}`),
    );
  };

  const voids = SEATS.filter((seat) => voidMarks(view, seat).length > 0);
  return html(
    "div",
    { class: "memory" },
    SUITS.map((suit) =>
      html(
        "p",
        { class: "memory-suit" },
        suitSign(suit),
        ranks.map((rank) => cell(rank + suit)),
      ),
    ),
    html(
      "p",
      { class: "memory-key" },
      ["out", "mine", "gone"].map((state) =>
        html("span", { class: state }, say(`table.memory.${state}`)),
      ),
    ),
    voids.map((seat) =>
      html("p", {}, html("bdi", {}, nameOf(view, seat)), ": ", voidMarks(view, seat)),
    ),
  );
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
        trick.cards.some(
          (card, position) => playerOf(trick, position) === seat && card[1] !== suit,
        ),
    ),
  );
}
