/** Small pieces that the pad's screens share. */

import { suitSign } from "../lib/cards.js";
import { say } from "../lib/words.js";
import { html } from "../vendor/lit.js";

/** @param {(number | null)[]} numbers */
export function sum(numbers) {
  return numbers.map((number) => number ?? 0).reduce((total, number) => total + number, 0);
}

/** So many letters of a name fit on the narrowest key. */
const LETTERS_SHOWN = 3;

/**
 * A name, cut short where it does not fit. One that begins like another player's is cut in the
 * middle instead, and keeps the two letters that tell them apart.
 * @param {{names: string[]}} sheet
 * @param {number} seat
 */
export function nameTag({ names }, seat) {
  const spellings = names.map((name) => name.match(/\P{M}\p{M}*/gu) ?? []);
  const letters = spellings[seat];
  const alike = Math.max(
    ...spellings.map((other, each) => (each === seat ? 0 : commonStart(letters, other))),
  );
  const title = names[seat];
  if (alike < LETTERS_SHOWN) return wholeName(title);
  const cut = Math.min(alike, letters.length - 2);
  const parts = [letters.slice(0, cut), letters.slice(cut, cut + 2), letters.slice(cut + 2)];
  const spans = parts.map((part) => html`<span>${part.join("")}</span>`);
  return html`<bdi class="pad-name alike" title=${title} role="img" aria-label=${title}
    >${spans}</bdi
  >`;
}

/** @param {string} name */
export function wholeName(name) {
  return html`<bdi class="pad-name" title=${name}>${name}</bdi>`;
}

/**
 * @param {string[]} one
 * @param {string[]} other
 */
function commonStart(one, other) {
  const first = one.findIndex((letter, at) => letter.toLowerCase() !== other[at]?.toLowerCase());
  return first < 0 ? one.length : first;
}

/** @param {string} contract */
export function titleOf(contract) {
  return say(`rules.contract.${contract}`);
}

/** @param {string} move Such as "trump:S". */
export function trumpSign(move) {
  const suit = move.split(":")[1];
  return suit === "none" ? say("rules.move.no_trumps") : suitSign(suit);
}

/**
 * A button that stays down while it is the one chosen.
 * @param {string} key
 * @param {boolean} chosen
 * @param {() => void} choose
 * @param {unknown} label
 */
export function toggle(key, chosen, choose, label) {
  return html`<button class="pad-key" data-key=${key} aria-pressed=${chosen} @click=${choose}>
    ${label}
  </button>`;
}
