/** Pictures and names of cards. templates/parts/cards.html gives the same markup on the server. */

import { svg } from "./dom.js";
import { say } from "./words.js";

const SPRITE = "/static/art/deck.svg";
const CARD_BOX = "0 0 100 140";

/**
 * A card's name in the reader's language.
 * @param {string} code Rank, then suit: "KH".
 * @returns {string}
 */
export function cardName(code) {
  return say("cards.name", { rank: say(`cards.rank.${code[0]}`), suit: say(`cards.of_suit.${code[1]}`) });
}

/**
 * A card, face up.
 * @param {string} code Rank, then suit: "KH".
 * @returns {SVGSVGElement}
 */
export function cardPicture(code) {
  const index = say(`cards.index.${code[0]}`);
  // The ten is squeezed into the strip that shows in a fan.
  const squeeze = code[0] === "T" ? { textLength: "22", lengthAdjust: "spacingAndGlyphs" } : {};
  const corner = { x: "13.5", y: "25", ...squeeze };
  return picture(
    `card-${code}`,
    { class: "card", "data-suit": code[1], "data-card": code, viewBox: CARD_BOX, "aria-label": cardName(code) },
    svg("text", corner, index),
    svg("text", { ...corner, transform: "rotate(180 50 70)" }, index),
  );
}

/**
 * A card, face down. It tells a screen reader nothing, so it is hidden from one.
 * @returns {SVGSVGElement}
 */
export function cardBack() {
  return picture("card-back", { class: "card", viewBox: CARD_BOX, "aria-hidden": "true" });
}

/**
 * A suit sign the size of a letter, for running text.
 * @param {string} suit "C", "D", "H" or "S".
 * @returns {SVGSVGElement}
 */
export function suitSign(suit) {
  const name = say(`cards.suit.${suit}`);
  return picture(`suit-${suit}`, { class: "suit", "data-suit": suit, viewBox: "0 0 100 100", "aria-label": name });
}

/**
 * @param {string} symbol An id in the sprite.
 * @param {Record<string, string>} attributes
 * @param {...SVGElement} overlays
 * @returns {SVGSVGElement}
 */
function picture(symbol, attributes, ...overlays) {
  const drawing = svg("use", { href: `${SPRITE}#${symbol}` });
  return /** @type {SVGSVGElement} */ (svg("svg", { ...attributes, role: "img" }, drawing, ...overlays));
}
