/** Who pays and what they owe, during a game and at its end. */

import { html, icon } from "../lib/dom.js";
import { language, say } from "../lib/words.js";
import { button, copyOf, dareText, nameTag, namesOf } from "./parts.js";

/** @import { Party } from "./context.js" */
/** @import { BillView, EndingView, FinalScore, View } from "./types.js" */

const CATCHES = ["thumb", "question", "rule"];
const MANY_NAMES = 20;

/** @type {number | null} */
let readBill = null;

/**
 * The bill that the game has moved on from and that may not have been read: the last turn's, until
 * a card is pulled, or a race that this phone lost, until its owner puts it away.
 * @param {View} view
 */
export function pastBill({ bills, last_turn_bills: lastTurn, you }) {
  const unread = [you.lost_race, bills.length ? null : lastTurn.at(-1)];
  return unread.find((bill) => bill?.payers.length && bill.id > (readBill ?? -1));
}

/**
 * Newest first.
 * @param {Party} party
 */
export function billSlips(party) {
  const past = pastBill(party.view);
  const slips = party.view.bills.map((bill) => slip(party, bill)).reverse();
  return [...slips, past && pastSlip(party, past)];
}

/**
 * @param {Party} party
 * @param {BillView} bill
 */
function pastSlip(party, bill) {
  const { view } = party;
  const putAway = () => {
    readBill = bill.id;
    party.redraw();
  };
  const paying = [...bill.payers, ...bill.dates];
  const hasDare = view.settings.stakes === "forfeits" && bill.reason !== "waterfall";
  const caption = bill.id === view.you.lost_race?.id ? "lost_race" : "last_turn";
  return html(
    "div",
    { class: "bill past dare" },
    html(
      "p",
      {},
      html("small", {}, say(`cup.pay.${caption}`), " · ", verbFor(view, paying)),
      html("b", {}, namesOrEveryone(view, paying)),
      hasDare && ` — ${dareText("dares", bill.dare)}`,
    ),
    button("put-away", icon("close"), putAway, {
      class: "quiet square",
      "aria-label": say("site.close"),
    }),
  );
}

/**
 * @param {View} view
 * @param {number[]} payers
 */
function namesOrEveryone(view, payers) {
  const isEveryone = view.players.every(({ id }) => payers.includes(id));
  return isEveryone ? say("cup.pay.everyone") : namesOf(view, payers);
}

/**
 * @param {View} view
 * @param {number[]} payers
 */
function verbFor({ settings }, payers) {
  return say(`cup.pay.${settings.stakes}.${payers.length > 1 ? "several" : "single"}`);
}

/**
 * @param {Party} party
 * @param {BillView} bill
 */
function slip(party, bill) {
  const { view } = party;
  const { payers, dates, reason } = bill;
  if (!payers.length) return html("p", { class: "bill" }, say("cup.pay.nobody"));
  const paying = [...payers, ...dates];
  const names = namesOrEveryone(view, payers);
  const cause = CATCHES.includes(reason) && `${say(`cup.catch.${reason}`)} · `;
  const isYours = view.you.player !== null && paying.includes(view.you.player);
  return html(
    "div",
    { class: isYours ? "bill yours" : "bill" },
    html("small", {}, cause, verbFor(view, payers)),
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
 * @param {BillView} bill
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
 * @param {BillView} bill
 * @param {number[]} paying
 */
function drinkTerms(party, bill, paying) {
  const { you } = party.view;
  const skips = paying.map((player) => {
    const label = [nameTag(party.view, player), " ", html("small", {}, say("cup.pay.skips"))];
    if (bill.skipped.includes(player)) return html("span", { class: "skipped" }, label);
    if (!you.speaks_for.includes(player)) return null;
    const skip = () => party.send("skip", { bill: bill.id, player });
    const text = player === you.player ? say("cup.pay.i_skip") : label;
    return button(`skip-${player}`, text, skip, { class: "stacked" });
  });
  return [html("p", {}, say("cup.pay.any_drink")), html("div", { class: "skips" }, skips)];
}

/**
 * @param {View} view
 * @param {BillView} bill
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
 * @param {EndingView} ending
 */
export function endingSheet(party, { kind, loser, pulled, dare: grandForfeit, standings }) {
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
    winners(view, standings),
    html("p", { class: "aside" }, say("cup.ending.after", { count: pulled })),
    forfeits && pointsTable(view, standings),
    copyOf("exits"),
  ];
}

/**
 * @param {View} view
 * @param {FinalScore[]} standings
 */
function winners(view, standings) {
  const stayed = standings.filter(
    ({ player, has_left: hasLeft }) => !hasLeft && player !== view.ending?.loser,
  );
  const best = stayed.filter(({ points }) => points === stayed[0].points);
  if (!best.length) return null;
  const players = best.map(({ player }) => player);
  return html(
    "p",
    { class: "winners" },
    html("small", {}, say("cup.ending.fewest", { count: best[0].points })),
    html("b", {}, namesOrEveryone(view, players)),
  );
}

/**
 * @param {View} view
 * @param {FinalScore[]} standings
 */
function pointsTable({ names }, standings) {
  const rows = standings.map(({ player, points, has_left: hasLeft }) => {
    const note = hasLeft && html("small", { class: "aside" }, " · ", say("cup.ending.left"));
    return html(
      "tr",
      {},
      html("th", { scope: "row" }, names[player], note),
      html("td", {}, points),
    );
  });
  const caption = html("caption", {}, say("cup.ending.points"));
  return html("table", { class: "ledger" }, caption, html("tbody", {}, rows));
}

/** @param {Party} party */
export function endingControls(party) {
  if (!party.view.you.manages) return null;
  const again = () => party.send("start");
  return button("again", say("cup.ending.again"), again, { class: "large primary" });
}
