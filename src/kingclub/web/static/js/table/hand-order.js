/** The order in which the hand is fanned: trumps first, then red and black by turns. */

import { SUITS } from "../lib/cards.js";
import { playsOf } from "./seating.js";

/** @import { View } from "./types.js" */

/** @param {string} suit */
export const isRed = (suit) => "DH".includes(suit);

/**
 * The order is that of the hand as dealt, so that no card moves when a suit runs out.
 * @param {View} view
 */
export function fannedHand(view) {
  const dealt = [...view.hand, ...ownPlayedCards(view)];
  const present = SUITS.filter((suit) => dealt.some((card) => card[1] === suit));
  const suits = alternating(present, view.board?.trump);
  return suits.flatMap((suit) => view.hand.filter((card) => card[1] === suit));
}

/**
 * @param {string[]} suits
 * @param {string | null | undefined} trump
 */
export function alternating(suits, trump) {
  const [red, black] = [suits.filter(isRed), suits.filter((suit) => !isRed(suit))];
  const first =
    suits.find((suit) => suit === trump) ?? (red.length > black.length ? red : black)[0];
  if (!first) return [];
  const [alike, unlike] = isRed(first) ? [red, black] : [black, red];
  return [first, unlike[0], alike.find((suit) => suit !== first), unlike[1]].flatMap(
    (suit) => suit ?? [],
  );
}

/** @param {View} view */
function ownPlayedCards(view) {
  const tricks = view.board ? [...view.board.tricks, view.board.trick] : [];
  const plays = tricks.flatMap((trick) => playsOf(view, trick));
  return plays.filter(({ seat }) => seat === view.you).map(({ card }) => card);
}
