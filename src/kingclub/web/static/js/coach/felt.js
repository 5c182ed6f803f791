/** One frame of a replay: four open hands, the trick, and who is to move. */

import { cardPicture } from "../lib/cards.js";
import { fill, find, html } from "../lib/dom.js";
import { amount, say } from "../lib/words.js";

/**
 * @typedef {object} Frame
 * @property {string} title
 * @property {number | null} turn
 * @property {[number, string][]} trick
 * @property {number | null} winner
 * @property {number[]} scores
 * @property {{seat: number, move: string, name: string}} [made] The move that led here.
 */

/** @typedef {{hands: string[][], frames: Frame[], names: string[], unit: string}} Film */

/**
 * @param {Film} film
 * @param {number} step How many moves have been made.
 * @param {{played?: string, better?: string}} marked The cards that the coach speaks of.
 */
export function drawFrame(film, step, marked) {
  const frame = film.frames[step];
  const gone = new Set(film.frames.slice(0, step + 1).map(({ made }) => made?.move));
  /** @param {string} card */
  const held = (card) => {
    const mark = card === marked.played ? "played" : card === marked.better && "better";
    return html("span", { class: mark }, cardPicture(card));
  };
  film.hands.forEach((hand, seat) => {
    const player = find(`.player[data-seat="${seat}"]`);
    player.classList.toggle("to-move", frame.turn === seat);
    fill(find(".running", player), amount(frame.scores[seat], film.unit));
    fill(find(".fan", player), hand.filter((card) => !gone.has(card)).map(held));
    const slot = find(`.slot[data-seat="${seat}"]`);
    const card = frame.trick.find(([from]) => from === seat)?.[1];
    slot.classList.toggle("winning", frame.winner === seat);
    slot.classList.toggle("fresh", card !== undefined && card === frame.made?.move);
    fill(slot, card && cardPicture(card));
  });
  fill(find("#title"), frame.title);
  fill(find("#status"), news(film, step).join(" · "));
}

/**
 * @param {Film} film
 * @param {number} step
 */
function news({ frames, names, hands }, step) {
  const { made, trick, winner, turn } = frames[step];
  const lines = made ? [`${names[made.seat]}: ${made.name}`] : [];
  if (winner !== null && trick.length === hands.length) {
    lines.push(say("coach.replay.takes", { name: names[winner] }));
  } else if (turn !== null) {
    lines.push(say("coach.replay.to_move", { name: names[turn] }));
  }
  if (step === frames.length - 1) {
    lines.push(say(turn === null ? "coach.replay.over" : "coach.replay.broken_off"));
  }
  return lines;
}
