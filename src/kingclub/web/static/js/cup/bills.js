/** Who pays and what they owe, during a game and at its end. */

import { html } from "../lib/dom.js";
import { language, say } from "../lib/words.js";
import { button, copyOf, dareText, namesOf } from "./parts.js";

/** @import { Bill, Ending, Party, View } from "./types.js" */

const CATCHES = ["thumb", "question", "rule"];
const MANY_NAMES = 40;

/**
 * Newest first.
 * @param {Party} party
 */
export function billSlips(party) {
  return party.view.bills.map((bill) => slip(party, bill)).reverse();
}

/**
 * @param {Party} party
 * @param {Bill} bill
 */
function slip(party, bill) {
  const { view } = party;
  const { payers, dates, reason } = bill;
  if (!payers.length) return html("p", { class: "bill" }, say("cup.pay.nobody"));
  const paying = [...payers, ...dates];
  const names =
    payers.length === view.players.length ? say("cup.pay.everyone") : namesOf(view, payers);
  const verb = say(`cup.pay.${view.settings.stakes}.${payers.length > 1 ? "several" : "single"}`);
  const cause = CATCHES.includes(reason) && `${say(`cup.catch.${reason}`)} · `;
  const isYours = view.you.player !== null && paying.includes(view.you.player);
  return html(
    "div",
    { class: isYours ? "bill yours" : "bill" },
    html("small", {}, cause, verb),
    html("strong", { class: names.length > MANY_NAMES && "many" }, names),
    dates.length > 0 && html("b", {}, say("cup.pay.dates", { names: namesOf(view, dates) })),
    view.settings.stakes === "drinks"
      ? drinkTerms(party, bill, paying)
      : forfeitTerms(party, bill, paying),
    fastest(view, bill),
  );
}

/**
 * @param {Party} party
 * @param {Bill} bill
 * @param {number[]} paying
 */
function forfeitTerms(party, bill, paying) {
  // Holding the note was the dare.
  if (bill.reason === "waterfall") return html("p", {}, say("cup.pay.point_only"));
  const owed = say(`cup.pay.point.${paying.length > 1 ? "several" : "single"}`);
  return dare(party, owed, dareText("dares", bill.dare), bill.id);
}

/**
 * @param {Party} party
 * @param {string} caption
 * @param {string} text
 * @param {number | null} bill
 */
function dare(party, caption, text, bill) {
  const another = () => party.send("redare", { bill });
  return html(
    "div",
    { class: "dare" },
    html("p", {}, html("small", {}, caption, " "), text),
    party.view.you.takes_part &&
      button(`redare-${bill}`, say("cup.pay.redare"), another, { class: "quiet" }),
  );
}

/**
 * @param {Party} party
 * @param {Bill} bill
 * @param {number[]} paying
 */
function drinkTerms(party, bill, paying) {
  const { names, you } = party.view;
  const skips = paying.map((player) => {
    const label = say("cup.pay.skip", { name: names[player] });
    if (bill.skipped.includes(player)) return html("span", { class: "skipped" }, label);
    if (!you.speaks_for.includes(player)) return null;
    const skip = () => party.send("skip", { bill: bill.id, player });
    return button(`skip-${player}`, player === you.player ? say("cup.pay.i_skip") : label, skip);
  });
  return [html("p", {}, say("cup.pay.any_drink")), html("div", { class: "skips" }, skips)];
}

/**
 * @param {View} view
 * @param {Bill} bill
 */
function fastest(view, { times }) {
  if (!times.length) return null;
  const [player, time] = times[0];
  const seconds = time.toLocaleString(language, { minimumFractionDigits: 2 });
  return html(
    "p",
    { class: "aside" },
    say("cup.pay.fastest", { name: view.names[player], seconds }),
  );
}

/**
 * @param {Party} party
 * @param {Ending} ending
 */
export function endingSheet(party, { kind, loser, pulled, dare: grandForfeit }) {
  const { view } = party;
  const forfeits = view.settings.stakes === "forfeits";
  return [
    html("h2", { class: "ending", role: "alert", "data-ending": kind }, say(`cup.ending.${kind}`)),
    loser !== null &&
      html(
        "div",
        { class: "bill" },
        html("small", {}, say("cup.ending.gets_can")),
        html("strong", {}, view.names[loser]),
        forfeits
          ? dare(party, say("cup.ending.grand"), dareText("grand_forfeits", grandForfeit), null)
          : html("p", {}, say("cup.ending.drinks")),
      ),
    html("p", { class: "aside" }, say("cup.ending.after", { count: pulled })),
    forfeits && pointsTable(view),
    copyOf("exits"),
  ];
}

/** @param {View} view */
function pointsTable({ players, names }) {
  const rows = [...players]
    .sort((one, other) => Number(one.points) - Number(other.points))
    .map(({ id, points }) =>
      html("tr", {}, html("th", { scope: "row" }, names[id]), html("td", {}, points)),
    );
  const caption = html("caption", {}, say("cup.ending.points"));
  return html("table", { class: "ledger" }, caption, html("tbody", {}, rows));
}

/** @param {Party} party */
export function endingControls(party) {
  if (!party.view.you.manages) return null;
  const again = () => party.send("start");
  return button("again", say("cup.ending.again"), again, { class: "large primary" });
}
