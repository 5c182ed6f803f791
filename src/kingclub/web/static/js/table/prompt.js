/** The line above the hand: whose turn it is, or why a card cannot be played. */

import { cardName } from "../lib/cards.js";
import { find } from "../lib/dom.js";
import { icon } from "../lib/pictures.js";
import { say } from "../lib/words.js";
import { html, keyed, render } from "../vendor/lit.js";
import { offerSeats } from "./newcomer.js";
import { about } from "./seating.js";

/** @import { View } from "./types.js" */

const line = find("#prompt .prompt-line");
const clock = find("#prompt .clock");

/** @type {() => number | null} */
let secondsLeft = () => null;
setInterval(drawClock, 500);

/**
 * @param {View} view
 * @param {string | null} selected
 * @param {import("../lib/connection.js").Send} send
 * @param {(card: string) => void} play
 */
export function drawPrompt(view, selected, send, play) {
  /** @type {(key: string, label: unknown, press: () => unknown) => void} */
  const offer = (key, label, press) => {
    const button = html`<button class="button primary" data-key=${key} @click=${press}>
      ${label}
    </button>`;
    render(keyed(key, button), line);
  };
  if (selected) {
    offer("confirm", say("table.play_card", { card: cardName(selected) }), () => play(selected));
  } else if (view.may.includes("fast_forward")) {
    offer("fast-forward", [icon("last"), say("table.fast_forward")], () =>
      send({ type: "fast_forward" }),
    );
  } else if (view.stage !== "gathering" && view.open_seats.length > 0) {
    offer("take-seat", say("play.newcomer.title"), () => offerSeats(view, send));
  } else if (view.tip && view.legal.length > 0) {
    tell(turnLine(view), "tip");
  } else {
    tell(turnLine(view), view.legal.length > 0 ? "your-turn" : "");
  }
}

/**
 * @param {string} words
 * @param {string} [style]
 */
export function tell(words, style = "") {
  render(html`<p class="sentence ${style}">${words}</p>`, line);
}

/** @param {View} view */
export function turnLine(view) {
  const { board } = view;
  if (board?.phase !== "play" || board.turn === null || view.stage !== "playing") return "";
  if (view.tip && view.legal.length > 0) {
    const { advice, card, top } = view.tip;
    const suit = say(`cards.of_suit.${(top ?? card)[1]}`);
    return say(`table.tip.${advice}`, { card: cardName(card), top: top && cardName(top), suit });
  }
  return about(view, board.turn, board.trick.cards.length ? "to_play" : "to_lead");
}

/**
 * Counts down to the moment when the table stops waiting for a person.
 * @param {View} view
 * @param {() => number} now
 */
export function setClock({ deadline }, now) {
  secondsLeft = () => (deadline === null ? null : Math.ceil(deadline - now()));
  drawClock();
}

function drawClock() {
  const seconds = secondsLeft() ?? 0;
  clock.hidden = seconds <= 1;
  render(html`${icon("clock")}${seconds}`, clock);
}
