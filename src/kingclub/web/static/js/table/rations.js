/** How many penalties and trumps each player has left to name. */

import { say } from "../lib/words.js";
import { html, nothing } from "../vendor/lit.js";

/** @import { View } from "./types.js" */

export const RATIONS = /** @type {const} */ (["penalties", "trumps"]);

/**
 * A triangle for penalties and a circle for trumps.
 * @param {string} ration
 */
export function rationSign(ration) {
  return html`<i class="ration ${ration}"></i>`;
}

/**
 * @param {View} view
 * @param {number} seat
 */
export function leftToNameBadge({ left_to_name: left, board, game_finished: isOver }, seat) {
  if (!left || !board || isOver) return nothing;
  const counts = RATIONS.map((ration) =>
    say(`table.left.${ration}`, { count: left[seat][ration] }),
  );
  const spoken = `${say("table.left.title")} ${counts.join(", ")}`;
  return html`<span class="seat-rations" role="img" aria-label=${spoken} title=${spoken}
    >${RATIONS.map((ration) => [rationSign(ration), left[seat][ration]])}</span
  >`;
}

/**
 * In words, which also teaches the signs.
 * @param {View} view
 * @param {number} seat
 */
export function leftToNameNote({ left_to_name: left }, seat) {
  if (!left) return nothing;
  const counts = RATIONS.map((ration) => {
    const words = say(`table.left.${ration}`, { count: left[seat][ration] });
    return html` <span>${rationSign(ration)}${words}</span>`;
  });
  return html`<p class="aside left-to-name">${say("table.left.title")}${counts}</p>`;
}
