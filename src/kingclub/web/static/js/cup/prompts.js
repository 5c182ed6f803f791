/** The built-in dares and ideas, and which idea this phone is showing. */

import { entry, say } from "../lib/words.js";

/** @import { TurnView } from "./types.js" */

/** @type {Map<string, number>} */
const lastUsed = new Map();

/** @type {{move: string, prompt?: any, reveals: number}} */
let shown = { move: "", reveals: 0 };

/**
 * @param {string} list In `cup_prompts`.
 * @param {string | number} dare The players' own words, or a variant of the built-in ones.
 */
export function dareText(list, dare) {
  return typeof dare === "string" ? dare : say(`cup_prompts.${list}`, { variant: dare });
}

/**
 * Goes through a list from a random start, so that nothing repeats until all has been seen.
 * @param {string} list In `cup_prompts`.
 */
export function nextPrompt(list) {
  const prompts = entry(`cup_prompts.${list}`);
  const index = (lastUsed.get(list) ?? Math.floor(Math.random() * prompts.length)) + 1;
  lastUsed.set(list, index);
  return prompts[index % prompts.length];
}

/**
 * The prompt on show, and how many hints or answers were asked for. Each move starts afresh.
 * @param {TurnView} turn
 */
export function shownFor({ card, task }) {
  const move = `${card} ${task?.passes}`;
  if (shown.move !== move) shown = { move, reveals: 0 };
  return shown;
}
