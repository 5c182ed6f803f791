/** The panel under the ring: the card, who pays, and the one next step. */

import { cardPicture } from "../lib/cards.js";
import { find, html } from "../lib/dom.js";
import { announce } from "../lib/notices.js";
import { say } from "../lib/words.js";
import { isActing, waitingNote, watchPatience } from "./stand-in.js";
import { billSlips, endingControls, endingSheet, pastBill } from "./bills.js";
import { button, refresh, textOf, titleOf } from "./parts.js";
import { chosenCard, pullControls } from "./stage.js";
import { taskParts } from "./tasks.js";

/** @import { Party } from "./context.js" */
/** @import { TurnView, View } from "./types.js" */

const drawn = html("div", { class: "drawn" });
const bills = html("div", { class: "bills", "aria-live": "polite" });
const detail = html("div", { class: "detail" });
const sheet = html("div", { class: "sheet", tabindex: 0 }, drawn, bills, detail);
const controls = html("div", { class: "controls" });
const extras = html("div", { class: "extras" });
find("#panel").append(sheet, extras, controls);

/** @param {Party} party */
export function drawPanel(party) {
  const { view } = party;
  const { turn, you, settings, ending } = view;
  const acting = isActing(view);
  watchPatience(party);
  refresh(drawn, [turn?.card, settings.stakes], () => turn && drawnCard(turn, view));
  refresh(bills, [view.bills, pastBill(view), settings.stakes, you.speaks_for], () =>
    billSlips(party),
  );
  const parts = turn?.task ? taskParts(party, turn, turn.task, acting) : null;
  // Somebody joining must not wipe the word that the drawer is typing.
  const isTyping =
    turn?.task?.kind === "rule" || (turn?.task?.kind === "round" && !turn.task.under_way);
  const facts = [isTyping ? turn?.card : turn, acting, ending, you.player];
  refresh(detail, facts, () => (ending ? endingSheet(party, ending) : parts?.detail));
  refresh(extras, facts, () => parts?.extras);
  const powers = [you.wait === 0, you.manages, settings.can_pops, view.ring.breakable];
  refresh(controls, [facts, turn, powers, chosenCard(view)], () => {
    if (!turn) return endingControls(party);
    if (turn.task?.kind === "race") return html("p", { class: "note" }, say("cup.race.running"));
    if (!acting) return [parts?.forOthers, waitingNote(party, turn)];
    return parts ? parts.controls : turn.card ? wedgeButton(party, turn) : pullControls(party);
  });
  sheet.hidden = !sheet.textContent;
}

/**
 * @param {TurnView} turn
 * @param {View} view
 */
function drawnCard({ card, action }, view) {
  if (!card || !action) return null;
  const [title, text] = [titleOf(action), textOf(action, view)];
  announce(`${title}. ${text}`);
  sheet.scrollTop = 0;
  return [cardPicture(card), html("div", {}, html("h2", {}, title), html("p", {}, text))];
}

/**
 * @param {Party} party
 * @param {TurnView} turn
 */
function wedgeButton(party, { to_wedge: held, card }) {
  const step = !held ? "next_player" : held.card === card ? "wedge" : "wedge_late";
  const label = say(`cup.table.${step}`, { name: held && party.view.names[held.player] });
  return button("go", label, () => party.send("wedge"), { class: "large primary" });
}
