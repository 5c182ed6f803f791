/** The score sheet, and the last trick. */

import { cardPicture } from "../lib/cards.js";
import { html } from "../lib/dom.js";
import { amount, say, toneOf } from "../lib/words.js";
import { dealTitle } from "./contract.js";
import { SEATS, about, faceOf, nameOf, playerOf } from "./seating.js";

/** @typedef {import("./types.js").View} View */

/** @param {View} view */
export function scoreSheet(view) {
  const { sheet, totals, places, rules } = view;
  /** @param {number} score */
  const cell = (score) => html("td", { class: toneOf(score) }, score ? amount(score) : "·");
  /** @type {(title: import("../lib/dom.js").Child, cells: HTMLElement[]) => HTMLElement} */
  const row = (title, cells) => html("tr", {}, html("th", { scope: "row" }, title), cells);
  const heads = SEATS.map((seat) =>
    html("th", { scope: "col" }, faceOf(view, seat), html("bdi", {}, nameOf(view, seat))),
  );
  const scroller = {
    class: "sheet-rows",
    role: "group",
    tabindex: 0,
    "aria-label": say("table.tools.sheet"),
  };
  return [
    html(
      "div",
      scroller,
      html(
        "table",
        { class: "ledger score-sheet" },
        html("thead", {}, row(say(`table.sheet.${rules.unit}`), heads)),
        html(
          "tbody",
          {},
          sheet.map(({ contract, trump, down, scores }) =>
            row(dealTitle(contract, trump, down), scores.map(cell)),
          ),
        ),
        html(
          "tfoot",
          {},
          row(
            say("table.sheet.total"),
            totals.map((total) => html("td", { class: toneOf(total) }, amount(total))),
          ),
          sheet.length > 0 &&
            row(
              say("table.sheet.place"),
              places.map((place) => html("td", {}, place)),
            ),
        ),
      ),
    ),
    html(
      "p",
      { class: "aside sheet-note" },
      say("table.sheet.played", { count: sheet.length, of: rules.deal_count }),
      view.you !== null &&
        !view.booked &&
        view.stage === "playing" &&
        ` ${say("table.sheet.unbooked")}`,
    ),
  ];
}

/**
 * @param {View} view
 * @param {import("./types.js").Trick} trick
 */
export function lastTrick(view, trick) {
  const cards = trick.cards.map((card, position) => {
    const seat = playerOf(trick, position);
    const style = seat === trick.winner ? "winning" : "";
    return html("li", { class: style }, cardPicture(card), html("bdi", {}, nameOf(view, seat)));
  });
  return [
    html("ol", { class: "last-trick" }, cards),
    html("p", {}, about(view, trick.winner ?? 0, "takes_trick")),
  ];
}
