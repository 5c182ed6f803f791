/** One frame of a replay: the open hands, the trick, and who is to move. */

import { cardPicture } from "../lib/cards.js";
import { find } from "../lib/dom.js";
import { amount, say } from "../lib/words.js";
import { classMap, html, keyed, nothing, render, repeat } from "../vendor/lit.js";

/** @typedef {import("./types.js").Replay} Replay */

/**
 * @param {Replay} replay
 * @param {number} step How many moves have been made.
 * @param {{played?: string, better?: string}} marked The cards that the coach speaks of.
 */
export function drawFrame(replay, step, marked) {
  const frame = replay.frames[step];
  const gone = new Set(replay.frames.slice(0, step + 1).map(({ made }) => made?.move));
  /** @param {string} card */
  const heldCard = (card) => {
    const marks = { played: card === marked.played, better: card === marked.better };
    return html`<span class=${classMap(marks)}>${cardPicture(card)}</span>`;
  };
  replay.hands.forEach((hand, seat) => {
    const player = find(`.player[data-seat="${seat}"]`);
    const held = hand.filter((card) => !gone.has(card));
    player.classList.toggle("to-move", frame.turn === seat);
    render(amount(frame.scores[seat], replay.unit), find(".running", player));
    render(repeat(held, String, heldCard), find(".fan", player));
    const slot = find(`.slot[data-seat="${seat}"]`);
    const card = frame.trick.find(([from]) => from === seat)?.[1];
    slot.classList.toggle("winning", frame.winner === seat);
    slot.classList.toggle("fresh", card !== undefined && card === frame.made?.move);
    render(card ? keyed(card, cardPicture(card)) : nothing, slot);
  });
  render(frame.title, find("#title"));
  render(statusLines(replay, step).join(" · "), find("#status"));
}

/**
 * @param {Replay} replay
 * @param {number} step
 */
function statusLines({ frames, names, hands, why_void: whyVoid }, step) {
  const { made, trick, winner, turn } = frames[step];
  const lines = made ? [`${names[made.seat]}: ${made.name}`] : [];
  if (winner !== null && trick.length === hands.length) {
    lines.push(say("coach.replay.takes", { name: names[winner] }));
  } else if (turn !== null) {
    lines.push(say("coach.replay.to_move", { name: names[turn] }));
  }
  if (step === frames.length - 1) {
    lines.push(whyVoid ?? say(turn === null ? "coach.replay.over" : "coach.replay.broken_off"));
  }
  return lines;
}
