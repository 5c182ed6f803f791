/** The player's own cards. A mouse or a key plays at once; a finger selects, then confirms. */

import { cardPicture } from "../lib/cards.js";
import { find, html } from "../lib/dom.js";
import { isByFinger, isSecondTap } from "../lib/taps.js";
import { say } from "../lib/words.js";
import { fannedHand, isRed } from "./hand_order.js";

export class Hand {
  #element = find("#hand");
  /** @type {Map<string, HTMLElement>} */
  #buttons = new Map();
  /** @type {string[]} */
  #legal = [];
  /** @type {Record<string, string>} */
  #objections = {};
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

  /** @param {import("./types.js").View} view */
  draw(view) {
    const { legal, objections, board, tip } = view;
    const hand = fannedHand(view);
    const isTurn = board?.phase === "play" && legal.length > 0;
    this.#legal = isTurn ? legal : [];
    this.#objections = isTurn ? objections : {};
    if (this.selected && !this.#legal.includes(this.selected)) this.selected = null;
    for (const [card, button] of this.#buttons) {
      if (hand.includes(card)) continue;
      button.remove();
      this.#buttons.delete(card);
    }
    hand.forEach((card, position) => {
      const button = this.#buttons.get(card) ?? this.#newButton(card);
      button.classList.toggle("advised", isTurn && card === tip?.card);
      const [suit, nextSuit] = [card[1], hand[position + 1]?.[1] ?? card[1]];
      button.classList.toggle("before-gap", suit !== nextSuit && isRed(suit) === isRed(nextSuit));
      find(".trump-mark", button).hidden = suit !== board?.trump;
      const occupant = this.#element.children[position] ?? null;
      if (occupant !== button) this.#element.insertBefore(button, occupant);
    });
    this.#mark();
  }

  /** @param {string} card */
  pictureOf(card) {
    return this.#buttons.get(card)?.firstElementChild;
  }

  /** @param {string} card */
  #newButton(card) {
    /** @param {MouseEvent} event */
    const onclick = (event) => {
      // The second half of a double click would play whichever card slid under the mouse.
      if (isByFinger(event) || !isSecondTap(event)) this.#press(card, isByFinger(event));
    };
    const note = html("span", { class: "unseen" }, say("table.forbidden_card"));
    const button = html(
      "button",
      { class: "held", "data-move": card, onclick },
      cardPicture(card),
      html("span", { class: "trump-mark", role: "img", "aria-label": say("table.trump_card") }),
      note,
    );
    this.#buttons.set(card, button);
    return button;
  }

  /**
   * @param {string} card
   * @param {boolean} byFinger
   */
  #press(card, byFinger) {
    if (card in this.#objections) {
      this.selected = null;
      this.#listeners.onObjection(say(this.#objections[card]));
    } else if (this.#legal.includes(card) && byFinger && this.selected !== card) {
      this.selected = card;
      this.#listeners.onSelect();
    } else if (this.#legal.includes(card)) {
      this.#listeners.onPlay(card);
    }
    this.#mark();
  }

  #mark() {
    for (const [card, button] of this.#buttons) {
      const forbidden = card in this.#objections;
      button.classList.toggle("legal", this.#legal.includes(card));
      button.classList.toggle("forbidden", forbidden);
      button.classList.toggle("selected", card === this.selected);
      find(".unseen", button).hidden = !forbidden;
    }
  }
}
