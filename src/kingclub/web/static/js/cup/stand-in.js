/** Whose phone shows the buttons for the next move, and playing for somebody who is not there. */

import { say } from "../lib/words.js";
import { html, nothing } from "../vendor/lit.js";
import { button } from "./parts.js";

/** @import { Controls } from "./panel.js" */
/** @import { Party } from "./context.js" */
/** @import { TurnView, View } from "./types.js" */

let standingInAt = "";
let patienceTimer = 0;

/**
 * Names the move awaited, so that standing in lasts for one player in one turn.
 * @param {View} view
 * @param {TurnView} turn
 */
function moveOf(view, turn) {
  return `${view.can.cards.length} ${turn.player} ${turn.awaited}`;
}

/** @param {View} view */
export function isActing(view) {
  const { turn, you, players } = view;
  if (!turn || !you.takes_part) return false;
  if (you.player === turn.awaited || (turn.task && you.player === turn.player)) return true;
  const hasNoPhone = players.find(({ id }) => id === turn.awaited)?.phone === "none";
  return hasNoPhone || (you.wait === 0 && standingInAt === moveOf(view, turn));
}

/**
 * Offers to stand in as soon as the server would allow it.
 * @param {Party} party
 */
export function watchPatience(party) {
  const { you } = party.view;
  clearTimeout(patienceTimer);
  if (!you.wait) return;
  patienceTimer = setTimeout(() => {
    you.wait = 0;
    party.redraw();
  }, you.wait * 1000);
}

/**
 * @param {Party} party
 * @param {TurnView} turn
 * @returns {Controls}
 */
export function waitingControls(party, turn) {
  const name = party.view.names[turn.awaited];
  const standIn = () => {
    standingInAt = moveOf(party.view, turn);
    party.redraw();
  };
  const offer = button("stand-in", say("cup.table.stand_in"), standIn, { look: "quiet" });
  const waiting = say(`cup.table.${turn.card ? "waiting_for" : "choosing"}`, { name });
  return {
    note: html`<p class="note">${waiting}</p>`,
    below: party.view.you.wait === 0 ? offer : nothing,
  };
}
