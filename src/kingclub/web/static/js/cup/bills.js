/** Who pays, and what they owe. */

import { icon } from "../lib/pictures.js";
import { language, say } from "../lib/words.js";
import { classMap, html, nothing } from "../vendor/lit.js";
import { button, nameTag, namesOf, namesOrEveryone } from "./parts.js";
import { dareText } from "./prompts.js";

/** @import { Party } from "./context.js" */
/** @import { BillView, View } from "./types.js" */

const CATCHES = ["thumb", "question", "rule"];
const MANY_NAMES = 20;

/** @type {Set<number>} */
const billsPutAway = new Set();

/**
 * Newest first.
 * @param {Party} party
 */
export function billSlips(party) {
  const past = pastBill(party.view);
  const slips = party.view.bills.map((bill) => slip(party, bill)).reverse();
  return past ? [...slips, pastSlip(party, past)] : slips;
}

/**
 * The bill that the game has moved on from and that may not have been read: the last turn's, until
 * a card is pulled, or a race that this phone lost, until its owner puts it away.
 * @param {View} view
 */
function pastBill({ bills, last_turn_bills: lastTurn, you }) {
  const unread = [you.lost_race, bills.length ? null : lastTurn.at(-1)];
  return unread.find((bill) => bill?.payers.length && !billsPutAway.has(bill.id));
}

/**
 * @param {Party} party
 * @param {BillView} bill
 */
function slip(party, bill) {
  const { view } = party;
  const { payers, dates, reason } = bill;
  if (!payers.length) return html`<p class="bill">${say("cup.pay.nobody")}</p>`;
  const paying = [...payers, ...dates];
  const names = namesOrEveryone(view, payers);
  const cause = CATCHES.includes(reason) ? `${say(`cup.catch.${reason}`)} · ` : "";
  const yours = view.you.player !== null && paying.includes(view.you.player);
  const terms = view.settings.stakes === "drinks" ? drinkTerms : forfeitTerms;
  return html`<div class=${classMap({ bill: true, yours })}>
    <small>${cause}${verbFor(view, payers)}</small>
    <strong class=${classMap({ many: names.length > MANY_NAMES })}>${names}</strong>
    ${dates.length ? html`<b>${say("cup.pay.dates", { names: namesOf(view, dates) })}</b>` : nothing}
    ${terms(party, bill, paying)} ${fastest(view, bill)}
  </div>`;
}

/**
 * @param {Party} party
 * @param {BillView} bill
 */
function pastSlip(party, bill) {
  const { view } = party;
  const putAway = () => {
    billsPutAway.add(bill.id);
    party.redraw();
  };
  const paying = [...bill.payers, ...bill.dates];
  const hasDare = view.settings.stakes === "forfeits" && bill.reason !== "waterfall";
  const caption = bill.id === view.you.lost_race?.id ? "lost_race" : "last_turn";
  return html`<div class="bill past dare">
    <p>
      <small>${say(`cup.pay.${caption}`)} · ${verbFor(view, paying)}</small>
      <b>${namesOrEveryone(view, paying)}</b>
      ${hasDare ? `— ${dareText("dares", bill.dare)}` : nothing}
    </p>
    ${button("put-away", icon("close"), putAway, { look: "quiet square", spoken: say("site.close") })}
  </div>`;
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
 * @param {number[]} paying
 */
function forfeitTerms(party, bill, paying) {
  // Holding the note was the dare.
  if (bill.reason === "waterfall") return html`<p>${say("cup.pay.point_only")}</p>`;
  const owed = say(`cup.pay.point.${paying.length > 1 ? "several" : "single"}`);
  return dare(party, owed, dareText("dares", bill.dare), bill.id);
}

/**
 * @param {Party} party
 * @param {string} caption
 * @param {string} text
 * @param {number | null} bill Null for the grand forfeit.
 */
export function dare(party, caption, text, bill) {
  const redare = () => party.send("redare", { bill });
  const another = button(`redare-${bill}`, say("cup.pay.redare"), redare, { look: "quiet" });
  return html`<div class="dare">
    <p><small>${caption}</small> ${text}</p>
    ${party.view.you.takes_part ? another : nothing}
  </div>`;
}

/**
 * @param {Party} party
 * @param {BillView} bill
 * @param {number[]} paying
 */
function drinkTerms(party, bill, paying) {
  const { you } = party.view;
  const skips = paying.map((player) => {
    const label = html`${nameTag(party.view, player)} <small>${say("cup.pay.skips")}</small>`;
    if (bill.skipped.includes(player)) return html`<span class="skipped">${label}</span>`;
    if (!you.speaks_for.includes(player)) return nothing;
    const skip = () => party.send("skip", { bill: bill.id, player });
    const text = player === you.player ? say("cup.pay.i_skip") : label;
    return button(`skip-${player}`, text, skip, { look: "stacked" });
  });
  return html`<p>${say("cup.pay.any_drink")}</p>
    <div class="skips">${skips}</div>`;
}

/**
 * @param {View} view
 * @param {BillView} bill
 */
function fastest({ names }, { times }) {
  if (!times.length) return nothing;
  const [player, time] = times[0];
  const seconds = time.toLocaleString(language, { minimumFractionDigits: 2 });
  return html`<p class="aside">${say("cup.pay.fastest", { name: names[player], seconds })}</p>`;
}
