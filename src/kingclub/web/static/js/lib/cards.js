/** Pictures and names of cards. templates/parts/cards.html gives the same markup on the server. */

import { svg } from "./dom.js";
import { staticUrl } from "./urls.js";
import { say } from "./words.js";

const SPRITE = staticUrl("art/deck.svg");
const CARD = { class: "card", viewBox: "0 0 100 140" };
const SUIT = { class: "suit", viewBox: "0 0 100 100" };
const CORNER = { x: "13.5", y: "25" };
// The ten is squeezed into the strip that shows in a fan.
const NARROW_CORNER = { ...CORNER, textLength: "22", lengthAdjust: "spacingAndGlyphs" };

/**
 * A card's name in the reader's language.
 * @param {string} code Rank, then suit: "KH".
 * @returns {string}
 */
export function cardName(code) {
  const rank = say(`cards.rank.${code[0]}`);
  return say("cards.name", { rank, suit: say(`cards.of_suit.${code[1]}`) });
}

/**
 * A card, face up.
 * @param {string} code Rank, then suit: "KH".
 * @returns {SVGSVGElement}
 */
export function cardPicture(code) {
  const index = say(`cards.index.${code[0]}`);
  const corner = code[0] === "T" ? NARROW_CORNER : CORNER;
  return picture(
    `card-${code}`,
    { ...CARD, "data-suit": code[1], "data-card": code, "aria-label": cardName(code) },
    svg("text", corner, index),
    svg("text", { ...corner, transform: "rotate(180 50 70)" }, index),
  );
}

/**
 * A card, face down. It tells a screen reader nothing, so it is hidden from one.
 * @returns {SVGSVGElement}
 */
export function cardBack() {
  return picture("card-back", { ...CARD, "aria-hidden": "true" });
}

/**
 * A suit sign the size of a letter, for running text.
 * @param {string} suit "C", "D", "H" or "S".
 * @returns {SVGSVGElement}
 */
export function suitSign(suit) {
  const name = say(`cards.suit.${suit}`);
  return picture(`suit-${suit}`, { ...SUIT, "data-suit": suit, "aria-label": name });
}

/**
 * @param {string} symbol An id in the sprite.
 * @param {Record<string, string>} attributes
 * @param {...SVGElement} overlays
 * @returns {SVGSVGElement}
 */
function picture(symbol, attributes, ...overlays) {
  const drawing = svg("use", { href: `${SPRITE}#${symbol}` });
  const root = svg("svg", { ...attributes, role: "img" }, drawing, ...overlays);
  return /** @type {SVGSVGElement} */ (root);
}
