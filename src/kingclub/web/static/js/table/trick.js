/** The cards in the middle of the table. */

import { cardPicture } from "../lib/cards.js";
import { find } from "../lib/dom.js";
import { say } from "../lib/words.js";
import { classMap, html, keyed, nothing, render } from "../vendor/lit.js";
import { nameOf, playsOf, seatsOf, sideOf } from "./seating.js";

/** @import { Trick, View } from "./types.js" */
/** @typedef {{seat: number, card: string, tag?: string}} LaidCard */

const middle = find("#trick");

/**
 * @param {View} view
 * @param {number} seat
 */
export function laidCardOf(view, seat) {
  return middle.querySelector(`[data-side="${sideOf(view, seat)}"] .laid`);
}

/**
 * @param {View} view
 * @param {Trick | undefined} trick
 */
export function drawTrick(view, trick) {
  const [lead, ...rest] = trick ? playsOf(view, trick) : [];
  layCards(view, lead ? [{ ...lead, tag: say("table.led") }, ...rest] : [], trick?.winner);
}

/**
 * @param {View} view
 * @param {LaidCard[]} cards Each seat shows the last of its own.
 * @param {number | null} [winner]
 */
export function layCards(view, cards, winner) {
  const spots = seatsOf(view).map((seat) => {
    const laid = cards.findLast((each) => each.seat === seat);
    const states = classMap({
      winning: seat === winner,
      awaited: !laid && view.board?.phase === "play" && view.board.turn === seat,
    });
    // Keyed, so that a card never inherits the flight of the one before it.
    return html`<div class="spot ${states}" data-side=${sideOf(view, seat)}>
      ${laid ? keyed(laid.card, laidCard(view, laid)) : nothing}
    </div>`;
  });
  render(spots, middle);
}

/**
 * @param {View} view
 * @param {LaidCard} laid
 */
function laidCard(view, { seat, card, tag }) {
  return html`<div class="laid">
    <span class="unseen">${nameOf(view, seat)}</span>
    ${cardPicture(card)} ${tag ? html`<span class="laid-tag">${tag}</span>` : nothing}
  </div>`;
}
