/** The end of a game: who gets the can, who did best, and everybody's points. */

import { say } from "../lib/words.js";
import { html, nothing } from "../vendor/lit.js";
import { dare } from "./bills.js";
import { button, copyOf, namesOrEveryone } from "./parts.js";
import { dareText } from "./prompts.js";

/** @import { Party } from "./context.js" */
/** @import { PanelParts } from "./panel.js" */
/** @import { EndingView, View } from "./types.js" */

const exits = copyOf("exits");

/**
 * @param {Party} party
 * @param {EndingView} ending
 * @returns {PanelParts}
 */
export function endingParts(party, ending) {
  const { view } = party;
  const start = () => party.send("start");
  const again = button("again", say("cup.ending.again"), start, { look: "large primary" });
  return {
    detail: html`<h2 class="ending" role="alert" data-ending=${ending.kind}>
        ${say(`cup.ending.${ending.kind}`)}
      </h2>
      ${losersBill(party, ending)} ${winners(view, ending)}
      <p class="aside">${say("cup.ending.after", { count: ending.pulled })}</p>
      ${pointsTable(view, ending)} ${exits}`,
    controls: view.you.manages ? { main: again } : {},
  };
}

/**
 * @param {Party} party
 * @param {EndingView} ending
 */
function losersBill(party, { loser, dare: grandForfeit }) {
  if (loser === null) return nothing;
  const terms =
    party.view.settings.stakes === "forfeits"
      ? dare(party, say("cup.ending.grand"), dareText("grand_forfeits", grandForfeit), null)
      : html`<p>${say("cup.ending.drinks")}</p>`;
  return html`<div class="bill">
    <small>${say("cup.ending.gets_can")}</small>
    <strong>${party.view.names[loser]}</strong>
    ${terms}
  </div>`;
}

/**
 * @param {View} view
 * @param {EndingView} ending
 */
function winners(view, { standings, loser }) {
  const rivals = standings.filter((row) => !row.has_left && row.player !== loser);
  if (!rivals.length) return nothing;
  const count = rivals[0].points;
  const best = rivals.filter(({ points }) => points === count).map(({ player }) => player);
  return html`<p class="winners">
    <small>${say("cup.ending.fewest", { count })}</small>
    <b>${namesOrEveryone(view, best)}</b>
  </p>`;
}

/**
 * @param {View} view
 * @param {EndingView} ending
 */
function pointsTable({ names }, { standings }) {
  if (!standings.length) return nothing;
  const left = html`<small class="aside"> · ${say("cup.ending.left")}</small>`;
  const rows = standings.map(
    (row) =>
      html`<tr>
        <th scope="row">${names[row.player]}${row.has_left ? left : nothing}</th>
        <td>${row.points}</td>
      </tr>`,
  );
  return html`<table class="ledger">
    <caption>
      ${say("cup.ending.points")}
    </caption>
    <tbody>
      ${rows}
    </tbody>
  </table>`;
}
