/** The panel under the ring: the card, who pays, and the one next step. */

import { cardPicture } from "../lib/cards.js";
import { say } from "../lib/words.js";
import { html, keyed, nothing } from "../vendor/lit.js";
import { billSlips } from "./bills.js";
import { endingParts } from "./ending.js";
import { button, textOf, titleOf } from "./parts.js";
import { pullControls } from "./stage.js";
import { isActing, waitingControls } from "./stand-in.js";
import { taskParts } from "./tasks.js";

/** @import { Party } from "./context.js" */
/** @import { TurnView, View } from "./types.js" */

/**
 * The main button has one slot in every step, so the keyboard's focus stays on it through a turn.
 * @typedef {object} Controls
 * @property {unknown} [note]
 * @property {unknown} [left]
 * @property {unknown} [main]
 * @property {unknown} [right]
 * @property {unknown} [below]
 */

/**
 * @typedef {object} PanelParts
 * @property {unknown} [detail] On the sheet, under the card.
 * @property {unknown} [extras] Lesser buttons, which stay in sight when the sheet scrolls.
 * @property {Controls} [controls] For whoever is acting.
 * @property {unknown} [forOthers] The main button for the rest.
 */

/** @param {Party} party */
export function panel(party) {
  const { view } = party;
  const { detail, extras, controls = {} } = partsOf(party);
  const { note, left, main, right, below } = controls;
  const drawn = view.turn && drawnCard(view.turn, view);
  const slips = billSlips(party);
  return html`<div class="sheet" tabindex="0" ?hidden=${!drawn && !slips.length && !detail}>
      ${drawn}
      <div class="bills" aria-live="polite">${slips}</div>
      <div class="detail">${detail}</div>
    </div>
    <div class="extras">${extras}</div>
    <div class="controls">
      ${note} ${main ? html`<div class="row">${left}${main}${right}</div>` : nothing} ${below}
    </div>`;
}

/**
 * @param {Party} party
 * @returns {PanelParts}
 */
function partsOf(party) {
  const { turn, ending } = party.view;
  if (!turn) return ending ? endingParts(party, ending) : {};
  if (turn.task?.kind === "race") {
    return { controls: { note: html`<p class="note">${say("cup.race.running")}</p>` } };
  }
  const acting = isActing(party.view);
  const parts = turn.task ? taskParts(party, turn, turn.task, acting) : {};
  if (!acting)
    return { ...parts, controls: { ...waitingControls(party, turn), main: parts.forOthers } };
  if (turn.task) return parts;
  return { controls: turn.card ? { main: wedgeButton(party, turn) } : pullControls(party) };
}

/**
 * @param {TurnView} turn
 * @param {View} view
 */
function drawnCard({ card, action }, view) {
  if (!card || !action) return null;
  return html`<div class="drawn">
    ${keyed(card, cardPicture(card))}
    <div>
      <h2>${titleOf(action)}</h2>
      <p>${textOf(action, view)}</p>
    </div>
  </div>`;
}

/**
 * @param {Party} party
 * @param {TurnView} turn
 */
function wedgeButton(party, { to_wedge: held, card }) {
  const step = !held ? "next_player" : held.card === card ? "wedge" : "wedge_late";
  const label = say(`cup.table.${step}`, { name: held && party.view.names[held.player] });
  return button("go", label, () => party.send("wedge"), { look: "large primary" });
}
