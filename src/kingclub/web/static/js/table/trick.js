/** The cards in the middle of the table. */

import { cardPicture } from "../lib/cards.js";
import { find, html } from "../lib/dom.js";
import { say } from "../lib/words.js";
import { redraw } from "./redraw.js";
import { SEATS, nameOf, playerOf, sideOf } from "./seating.js";

/** @typedef {import("./types.js").View} View */

const middle = find("#trick");
const spots = new Map(
  ["bottom", "left", "top", "right"].map((side) => [
    side,
    html("div", { class: "spot", "data-side": side }),
  ]),
);
middle.append(...spots.values());

/**
 * @param {View} view
 * @param {number} seat
 */
export function spotOf(view, seat) {
  return /** @type {HTMLElement} */ (spots.get(sideOf(view, seat)));
}

/**
 * @param {View} view
 * @param {import("./types.js").Trick | undefined} trick
 */
export function drawTrick(view, trick) {
  for (const position of SEATS) {
    const seat = trick ? playerOf(trick, position) : position;
    const card = trick?.cards[position];
    layCard(view, seat, card, position === 0 ? say("table.led") : "");
    spotOf(view, seat).classList.toggle("winning", Boolean(card) && trick?.winner === seat);
    spotOf(view, seat).classList.toggle(
      "awaited",
      !card && view.board?.phase === "play" && view.board.turn === seat,
    );
  }
}

/**
 * @param {View} view
 * @param {number} seat
 * @param {string | undefined} card
 * @param {string} [tag]
 */
export function layCard(view, seat, card, tag = "") {
  redraw(
    spotOf(view, seat),
    card ? [card, tag] : null,
    () =>
      card &&
      html(
        "div",
        { class: "laid" },
        html("span", { class: "unseen" }, nameOf(view, seat)),
        cardPicture(card),
        tag && html("span", { class: "laid-tag" }, tag),
      ),
  );
}
