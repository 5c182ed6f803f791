/** The line above the hand: whose turn it is, or why a card cannot be played. */

import { cardName } from "../lib/cards.js";
import { find, html, icon } from "../lib/dom.js";
import { say } from "../lib/words.js";
import { offerSeats } from "./newcomer.js";
import { redraw } from "./redraw.js";
import { about } from "./seating.js";

/** @typedef {import("./types.js").View} View */

const line = html("div", { class: "prompt-line" });
const clock = html("span", { class: "counter clock", role: "timer", hidden: true });
find("#prompt").append(line, clock);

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
  /** @type {(key: string, label: import("../lib/dom.js").Child, onclick: () => unknown) => void} */
  const offer = (key, label, onclick) => {
    const attributes = { class: "button primary", "data-key": key, onclick };
    redraw(line, [key, selected, view.open_seats], () => html("button", attributes, label));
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
  redraw(line, [words, style], () => html("p", { class: `sentence ${style}` }, words));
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
  redraw(clock, seconds, () => [icon("clock"), seconds]);
}
