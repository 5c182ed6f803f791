/** The score sheet, on the screen and on paper, filled in or blank. */

import { html, icon } from "../lib/dom.js";
import { amount, say, toneOf } from "../lib/words.js";
import { sum, titleOf, trumpSign } from "./parts.js";

/** @import { WrittenDeal, SheetView } from "./types.js" */

/**
 * @param {SheetView} sheet
 * @param {(deal: number) => void} [correct] Given if this reader may correct a deal.
 */
export function scoreSheet(sheet, correct) {
  const lines = sheet.deals.map((line, deal) => [
    dealRow(sheet, deal, correct),
    line.ends_penalties && totalRow(sheet, "penalties", line.result?.totals, line.due),
  ]);
  const totals = sheet.written ? sheet.totals : undefined;
  const places = sheet.names.map((_, seat) => html("td", {}, totals && sheet.places[seat]));
  return html(
    "table",
    { class: `pad-table pad-sheet ${sheet.deals.length > 20 ? "long" : ""}` },
    headings(sheet, "contract", html("th", { class: "check" }, say("pad.heading.check"))),
    html("tbody", {}, lines),
    html(
      "tfoot",
      {},
      totalRow(sheet, "total", totals, sheet.final_sum),
      html("tr", {}, rowHeading(say("pad.heading.place")), places, html("td", { class: "check" })),
    ),
  );
}

/**
 * @param {SheetView} sheet
 * @param {string} first The key of the first column's heading.
 * @param {...HTMLElement} more
 */
export function headings({ names }, first, ...more) {
  const players = names.map((name, seat) =>
    html(
      name ? "th" : "td",
      { "data-seat": seat },
      html("bdi", { class: "pad-name", title: name }, name),
    ),
  );
  const corner = html("th", {}, say(`pad.heading.${first}`));
  return html("thead", {}, html("tr", {}, corner, players, more));
}

/** @param {...import("../lib/dom.js").Child} content */
export function rowHeading(...content) {
  return html("th", { scope: "row" }, ...content);
}

/**
 * @param {SheetView} sheet
 * @param {number} deal
 * @param {(deal: number) => void} [correct]
 */
function dealRow(sheet, deal, correct) {
  const { contract, result, due, dealer } = sheet.deals[deal];
  const title = contract ? titleOf(contract) : "";
  const label = [
    html("span", { class: "number" }, deal + 1),
    html("span", {}, title, result && calls(sheet, result.entry)),
  ];
  const onclick = result && correct && (() => correct(deal));
  const action = html("span", { class: "unseen" }, say("pad.entry.correct"));
  const button = { "data-key": `correct-${deal}` };
  const scores = sheet.names.map((_, seat) =>
    html(
      "td",
      { class: seat === dealer && "dealer" },
      result && html("b", { class: toneOf(result.scores[seat]) }, amount(result.scores[seat])),
      result && html("small", {}, amount(result.totals[seat], "points", false)),
    ),
  );
  const state = result ? "written" : contract ? "ahead" : "unnamed";
  return html(
    "tr",
    { class: state, onclick },
    rowHeading(onclick ? html("button", button, action, label) : html("div", {}, label)),
    scores,
    checkCell(result?.totals, due),
  );
}

/**
 * @param {SheetView} sheet
 * @param {WrittenDeal} entry
 */
function calls({ names }, { trump, buyer, bid, down }) {
  const notes = [
    trump && trumpSign(trump),
    down && say("rules.move.down"),
    buyer !== null && say("pad.sheet.bought", { name: names[buyer], bid }),
  ].filter(Boolean);
  const spaced = notes.flatMap((note) => [typeof note === "string" ? " · " : " ", note]);
  return html("small", {}, spaced);
}

/**
 * @param {SheetView} sheet
 * @param {string} heading
 * @param {number[] | undefined} totals
 * @param {number | undefined} due
 */
function totalRow(sheet, heading, totals, due) {
  const cells = sheet.names.map((_, seat) => html("td", {}, totals && amount(totals[seat])));
  const label = say(`pad.heading.${heading}`);
  const together = totals && html("small", { class: "narrow-check" }, checkOf(totals));
  return html("tr", { class: heading }, rowHeading(label, together), cells, checkCell(totals, due));
}

/** @param {number[]} totals */
function checkOf(totals) {
  return `${say("pad.heading.check")}: ${amount(sum(totals), "points", false)}`;
}

/**
 * The sum of the totals where there are some, and otherwise what it will have to be.
 * @param {number[] | undefined} totals
 * @param {number | undefined} due
 */
function checkCell(totals, due) {
  const shown = totals ? sum(totals) : due;
  return html("td", { class: "check" }, shown !== undefined && amount(shown, "points", false));
}

/** @param {SheetView} sheet The scores' own sum, against what the contracts played are worth. */
export function sumCheck({ totals, deals, written, final_sum, unit }) {
  const shown = (/** @type {number} */ value) => amount(value, unit, false);
  const due = deals[written - 1]?.due ?? 0;
  const checks = sum(totals) === due;
  const key = checks ? "pad.sheet.checks" : "pad.sheet.does_not_check";
  return html(
    "p",
    { class: `pad-check ${checks ? "gain" : "loss"}` },
    checks && icon("check"),
    say(key, { sum: shown(sum(totals)), due: shown(due) }),
    written < deals.length && ` ${say("pad.sheet.at_the_end", { sum: shown(final_sum) })}`,
  );
}

/**
 * How to read the sheet.
 * @param {SheetView} sheet
 * @param {...import("../lib/dom.js").Child} notes
 */
export function sheetNotes({ unit }, ...notes) {
  const all = [
    ...notes,
    say("pad.sheet.dealer_mark"),
    unit === "dollars" && say("pad.sheet.about_dollars"),
  ];
  return html("p", { class: "aside" }, ...all.flatMap((note) => [note, " "]));
}
