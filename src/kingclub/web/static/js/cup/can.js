/** The can: it swells, its tab lifts and it starts to shake as the cards go under. */

import { fill, svg } from "../lib/dom.js";
import { staticUrl } from "../lib/urls.js";

/** @import { CanView } from "./types.js" */

const PIECES = staticUrl("art/cup/pieces.svg");
const LID = -44;
const MOOD_RISKS = [0.002, 0.012, 0.035];
const BUBBLES = 26;

/**
 * From 0, calm, to 3, about to go.
 * @param {CanView} can
 */
export function moodOf(can) {
  return MOOD_RISKS.filter((risk) => can.risk >= risk).length;
}

export class CanPicture {
  #body = svg("use", { href: `${PIECES}#can-body`, class: "can-body" });
  #stack = svg("g");
  #tab = svg("g", { class: "can-tab" }, svg("use", { href: `${PIECES}#can-tab` }));
  #shaking = svg("g", { class: "can-shaking" }, this.#body, this.#stack, this.#tab, fizz());
  element = svg(
    "g",
    { class: "can" },
    svg("ellipse", { class: "can-shadow", cx: 7, cy: 63, rx: 46, ry: 15 }),
    this.#shaking,
  );

  /**
   * @param {CanView} can
   * @param {boolean} popped
   */
  show(can, popped) {
    this.#stackUp(can.cards, false);
    this.#body.style.transform = `scaleX(${1 + can.strain ** 2 * 0.14})`;
    this.#liftTab(can.cards.length, popped ? 100 : can.strain * 48);
    this.element.dataset.mood = popped ? "popped" : String(moodOf(can));
  }

  /**
   * Works the newest card under the tab, giving away nothing of how that ends.
   * @param {CanView} can With the card in it.
   * @param {number} milliseconds
   */
  wedge(can, milliseconds) {
    this.element.style.setProperty("--wedging", `${milliseconds}ms`);
    this.#stackUp(can.cards, true);
    this.#liftTab(can.cards.length, can.strain * 48 + 22);
    if (can.risk) this.element.dataset.mood = "wedging";
  }

  /**
   * @param {string[]} cards
   * @param {boolean} lastArrives
   */
  #stackUp(cards, lastArrives) {
    if (this.#stack.childElementCount === cards.length) return;
    fill(this.#stack, cards.map(wedgedCard));
    if (lastArrives) this.#stack.lastElementChild?.classList.add("arriving");
  }

  /**
   * @param {number} cards
   * @param {number} degrees
   */
  #liftTab(cards, degrees) {
    this.#tab.style.transform = `translateY(${heightOf(cards)}px) rotate(${-degrees}deg) scale(1.35)`;
  }
}

/** @param {number} cardsBelow */
function heightOf(cardsBelow) {
  return LID - cardsBelow * 0.16;
}

/**
 * Lying on the lid, with one end under the tab.
 * @param {string} card
 * @param {number} index
 */
function wedgedCard(card, index) {
  const angle = ((index * 167) % 270) - 200;
  const face = svg(
    "g",
    {},
    svg("rect", { x: 3, y: -16, width: 48, height: 32, rx: 3 }),
    svg("use", {
      class: "suit",
      "data-suit": card[1],
      href: staticUrl(`art/deck.svg#suit-${card[1]}`),
      width: 100,
      height: 100,
      transform: "translate(48 -8) rotate(90) scale(.16)",
    }),
  );
  const transform = `translate(2 ${heightOf(index)}) scale(1 .5) rotate(${angle})`;
  return svg("g", { class: "wedged", transform }, face);
}

/** A few of these escape from a strained can, and all of them from a popped one. */
function fizz() {
  const bubbles = Array.from({ length: BUBBLES }, (_, number) => {
    const bubble = svg("circle", { r: 4 + ((number * 5) % 8) });
    bubble.style.setProperty("--across", `${((number * 47) % 150) - 75}px`);
    bubble.style.setProperty("--up", `${-25 - ((number * 31) % 75)}px`);
    bubble.style.animationDelay = `${-number * 0.173}s`;
    return bubble;
  });
  const foam = svg("path", {
    class: "foam",
    d: "M-22 6a9 9 0 0 1 2-16a11 11 0 0 1 18-7a11 11 0 0 1 19 5a10 10 0 0 1 7 18v16a4 4 0 0 1-8 0v-6a4 4 0 0 0-8 0v20a5 5 0 0 1-10 0v-22a4 4 0 0 0-8 0v6a4.5 4.5 0 0 1-9 0z",
  });
  return svg("g", { class: "fizz", transform: `translate(-8 ${LID})` }, foam, bubbles);
}
