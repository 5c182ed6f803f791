/** Small pieces that the pad's screens share. */

import { suitSign } from "../lib/cards.js";
import { html } from "../lib/dom.js";
import { say } from "../lib/words.js";

export const SEATS = [0, 1, 2, 3];

/** @param {(number | null)[]} numbers */
export function sum(numbers) {
  return numbers.map((number) => number ?? 0).reduce((total, number) => total + number, 0);
}

/** @param {string} name Cut short where it does not fit. */
export function nameTag(name) {
  return html("bdi", { class: "pad-name", title: name }, name);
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
 * @param {string} key Keeps the focus on it when the form is redrawn.
 * @param {boolean} chosen
 * @param {() => void} choose
 * @param {...import("../lib/dom.js").Child} label
 */
export function toggle(key, chosen, choose, ...label) {
  const state = { "data-key": key, "aria-pressed": String(chosen), onclick: choose };
  return html("button", { class: "pad-key", ...state }, ...label);
}
