/** Between deals and after the last: what each player took, and what it cost. */

import { find, html } from "../lib/dom.js";
import { url } from "../lib/urls.js";
import { amount, say, toneOf } from "../lib/words.js";
import { boardTitle, counted } from "./contract.js";
import { SEATS, nameOf, waitingFor } from "./seating.js";

/** @typedef {import("./types.js").View} View */
/** @typedef {import("./types.js").Board} Board */

const REVIEWED_KINDS = ["king", "practice"];

/**
 * @param {View} view
 * @param {Board} board
 * @param {import("../lib/connection.js").Send} send
 */
export function summaryPanel(view, board, send) {
  const isLast = view.stage === "finished";
  const order = isWholeGame(view)
    ? SEATS.toSorted((one, other) => view.places[one] - view.places[other])
    : SEATS;
  const heads = ["table.summary.deal", "table.sheet.total"].map((key) =>
    html("th", { scope: "col" }, say(key)),
  );
  return [
    html("h2", { id: "panel-title" }, isWholeGame(view) ? verdict(view) : boardTitle(board)),
    html(
      "table",
      { class: "ledger summary" },
      html(
        "thead",
        {},
        html(
          "tr",
          {},
          html("th", { class: "text", scope: "col" }, say("table.summary.took")),
          heads,
        ),
      ),
      html(
        "tbody",
        {},
        order.map((seat) => row(view, board, seat)),
      ),
    ),
    afterword(),
    html(
      "div",
      { class: "actions" },
      reviewLink(view),
      isLast ? endings(view, send) : nextDeal(view, send),
    ),
  ];
}

/**
 * @param {View} view
 * @param {import("../lib/connection.js").Send} send
 */
export function abandonedPanel(view, send) {
  return [
    html("h2", { id: "panel-title" }, say("table.summary.abandoned")),
    html(
      "div",
      { class: "actions" },
      html("a", { class: "button", href: url("/") }, say("site.home")),
      endings(view, send),
    ),
  ];
}

/** @param {View} view */
export function awaitedReaders(view) {
  return waitingFor(
    view,
    SEATS.filter((seat) => !view.seats[seat].ready),
  );
}

function afterword() {
  const isLesson = find("#table").dataset.kind === "lesson";
  const attributes = { class: "afterword", role: "status" };
  return isLesson && html("p", attributes, say("table.summary.lesson_over"));
}

/** @param {View} view */
function isWholeGame({ sheet, rules }) {
  return sheet.length === rules.deal_count;
}

/** @param {View} view */
function reviewLink({ friends, stage, game_id: gameId }) {
  const { table, kind } = find("#table").dataset;
  // Friends are not kept waiting: their table stays open while the review is read.
  const target = friends && stage !== "finished" && "_blank";
  // After a call to a rematch the table no longer holds the game.
  const isArchived = stage === "finished" && kind === "king";
  const href = isArchived ? `/games/${gameId}/review` : `/table/${table}/review`;
  const link = { class: "button", "data-key": "review", href: url(href), target };
  return REVIEWED_KINDS.includes(kind ?? "") && html("a", link, say("table.summary.review"));
}

/** @param {View} view */
function verdict(view) {
  const winners = SEATS.filter((seat) => view.places[seat] === 1);
  if (winners.length === 1)
    return say(winners[0] === view.you ? "table.wins.you" : "table.wins.they", {
      name: nameOf(view, winners[0]),
    });
  return say("table.summary.tie");
}

/**
 * @param {View} view
 * @param {Board} board
 * @param {number} seat
 */
function row(view, { tally, sale, scores }, seat) {
  const took = Object.entries(tally)
    .filter(([, counts]) => counts[seat] > 0)
    .map(([item, counts]) => counted(item, counts[seat]));
  if (took.length === 0) took.push(say("table.summary.nothing"));
  if (seat === sale?.buyer) took.push(say("table.summary.paid", { count: sale.price }));
  if (seat === sale?.seller) took.push(say("table.summary.received", { count: sale.price }));
  const place = isWholeGame(view) && `${view.places[seat]}. `;
  const { unit } = view.rules;
  return html(
    "tr",
    { class: seat === view.you && "own" },
    html(
      "th",
      { scope: "row" },
      html("b", {}, place, html("bdi", {}, nameOf(view, seat))),
      html("span", { class: "aside" }, took.join(", ")),
    ),
    html("td", { class: toneOf(scores[seat]) }, amount(scores[seat], unit)),
    html("td", {}, amount(view.totals[seat], unit, false)),
  );
}

/**
 * @param {View} view
 * @param {import("../lib/connection.js").Send} send
 */
function nextDeal(view, send) {
  if (view.you === null || view.seats[view.you].ready) {
    return [html("span", { class: "aside" }, awaitedReaders(view))];
  }
  const onclick = () => send({ type: "ready", deals_done: view.sheet.length });
  return [
    html(
      "button",
      { class: "button primary", "data-key": "ready", onclick },
      say("table.summary.next"),
    ),
  ];
}

/**
 * @param {View} view
 * @param {import("../lib/connection.js").Send} send
 */
function endings(view, send) {
  const rematch = {
    class: "button",
    "data-key": "rematch",
    onclick: () => send({ type: "rematch" }),
  };
  return [
    view.may.includes("rematch") && html("button", rematch, say("table.summary.rematch")),
    ...view.next_steps.map(({ label, path }, position) => {
      const style = position === view.next_steps.length - 1 ? "button primary" : "button";
      return html(
        "a",
        { class: style, "data-key": label.split(".").at(-1), href: url(path) },
        say(label),
      );
    }),
  ];
}
