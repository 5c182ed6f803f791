/** The player's own cards. A mouse or a key plays at once; a finger selects, then confirms. */

import { cardPicture } from "../lib/cards.js";
import { find } from "../lib/dom.js";
import { isByFinger, isSecondTap } from "../lib/taps.js";
import { say } from "../lib/words.js";
import { classMap, html, nothing, render, repeat } from "../vendor/lit.js";
import { fannedHand, isRed } from "./hand-order.js";

/** @import { View } from "./types.js" */

export class Hand {
  #element = find("#hand");
  #listeners;

  /** @type {string | null} */
  selected = null;

  /**
   * @param {object} listeners
   * @param {(card: string) => void} listeners.onPlay
   * @param {() => void} listeners.onSelect
   * @param {(reason: string) => void} listeners.onObjection
   */
  constructor(listeners) {
    this.#listeners = listeners;
  }

  /** @param {View} view */
  draw(view) {
    if (this.selected && !view.legal.includes(this.selected)) this.selected = null;
    const cards = fannedHand(view);
    const buttons = repeat(cards, String, (card, index) =>
      this.#button(view, card, cards[index + 1]),
    );
    render(buttons, this.#element);
  }

  /** @param {string} card */
  pictureOf(card) {
    return this.#element.querySelector(`[data-card="${card}"]`);
  }

  /**
   * @param {View} view
   * @param {string} card
   * @param {string} [next] The card to its right.
   */
  #button(view, card, next = card) {
    const [suit, nextSuit] = [card[1], next[1]];
    const legal = view.legal.includes(card);
    const forbidden = objectionTo(view, card) !== undefined;
    const states = classMap({
      legal,
      forbidden,
      selected: card === this.selected,
      advised: legal && card === view.tip?.card,
      "before-gap": suit !== nextSuit && isRed(suit) === isRed(nextSuit),
    });
    /** @param {MouseEvent} click */
    const press = (click) => this.#press(view, card, click);
    return html`<button class="held ${states}" data-move=${card} @click=${press}>
      ${cardPicture(card)} ${suit === view.board?.trump ? trumpMark() : nothing}
      ${forbidden ? html`<span class="unseen">${say("table.forbidden_card")}</span>` : nothing}
    </button>`;
  }

  /**
   * @param {View} view
   * @param {string} card
   * @param {MouseEvent} click
   */
  #press(view, card, click) {
    // The second half of a double click would play whichever card slid under the mouse.
    if (isSecondTap(click) && !isByFinger(click)) return;
    const objection = objectionTo(view, card);
    if (objection) {
      this.selected = null;
      this.draw(view);
      this.#listeners.onObjection(say(objection));
    } else if (view.legal.includes(card) && isByFinger(click) && this.selected !== card) {
      this.selected = card;
      this.draw(view);
      this.#listeners.onSelect();
    } else if (view.legal.includes(card)) {
      this.#listeners.onPlay(card);
    }
  }
}

/**
 * @param {View} view
 * @param {string} card
 */
function objectionTo({ board, legal, objections }, card) {
  return board?.phase === "play" && legal.length > 0 ? objections[card] : undefined;
}

function trumpMark() {
  return html`<span class="trump-mark" role="img" aria-label=${say("table.trump_card")}></span>`;
}
