/** The four players: faces, totals, what they have taken, and whose turn it is. */

import { cardBack } from "../lib/cards.js";
import { find, html } from "../lib/dom.js";
import { amount, say, toneOf } from "../lib/words.js";
import { counted, counter } from "./contract.js";
import { voidMarks } from "./memory.js";
import { redraw } from "./redraw.js";
import { SEATS, faceOf, nameOf, placeOf } from "./seating.js";
import { isOn } from "./settings.js";

/** @typedef {import("./types.js").View} View */

const LONG_NAME = 12;

/**
 * @param {View} view
 * @param {(string | undefined)[]} moods
 */
export function drawSeats(view, moods) {
  for (const seat of SEATS) {
    const place = placeOf(view, seat);
    const { board } = view;
    const player = view.seats[seat];
    const isTurn = view.stage === "playing" && board?.turn === seat;
    const mood = moods[seat] ?? (isTurn ? "thinking" : "calm");
    place.classList.toggle("turn", isTurn);
    place.classList.toggle("absent", player.absent);
    const plate = find(".seat", place);
    const name = nameOf(view, seat);
    plate.setAttribute("aria-label", name);
    const facts = [
      seat,
      view.you,
      { ...player, cards: 0 },
      mood,
      view.totals[seat],
      view.deal_number,
    ];
    redraw(plate, [facts, board?.calls, board?.tricks.length, isOn("memory")], () => [
      html("div", { class: "seat-face" }, faceOf(view, seat, mood), badge(view, seat)),
      html(
        "bdi",
        { class: `seat-name ${name.length > LONG_NAME ? "long" : ""}`, title: name },
        name,
      ),
      html("div", { class: "seat-total" }, money(view, seat)),
      html(
        "div",
        { class: "seat-taken" },
        taken(view, seat),
        isOn("memory") && voidMarks(view, seat),
      ),
    ]);
    redraw(find(".backs", place), player.cards, () =>
      Array.from({ length: player.cards }, cardBack),
    );
  }
}

/**
 * @param {View} view
 * @param {number} seat
 */
function badge(view, seat) {
  const { away, absent } = view.seats[seat];
  const state = away ? "away" : absent ? "absent" : view.board?.dealer === seat && "dealer";
  return state && html("span", { class: `seat-badge ${state}` }, say(`table.badge.${state}`));
}

/**
 * @param {View} view
 * @param {number} seat
 */
function money({ board, totals, rules }, seat) {
  const thisDeal = board?.phase === "play" ? board.scores[seat] : 0;
  return [
    html("span", { class: "unseen" }, say("table.sheet.total")),
    amount(totals[seat], rules.unit, false),
    thisDeal !== 0 &&
      html(
        "b",
        { class: `counter ${toneOf(thisDeal)}` },
        html("span", { class: "unseen" }, say("table.this_deal")),
        amount(thisDeal, rules.unit),
      ),
  ];
}

/**
 * @param {View} view
 * @param {number} seat
 */
function taken(view, seat) {
  return takings(view, seat).map(([item, count]) => counter(item, count, counted(item, count)));
}

/**
 * Tricks, whether they count or not, and then whatever else does.
 * @param {View} view
 * @param {number} seat
 */
function takings({ board }, seat) {
  const tricks = board?.tricks.filter(({ winner }) => winner === seat).length ?? 0;
  const items = Object.entries(board?.tally ?? {}).map(([item, counts]) => [item, counts[seat]]);
  /** @type {Record<string, number>} */
  const counts = { tricks, ...Object.fromEntries(items) };
  return Object.entries(counts).filter(([, count]) => count > 0);
}
