/** The score sheet, and the last trick. */

import { cardPicture } from "../lib/cards.js";
import { amount, say, toneOf } from "../lib/words.js";
import { html, nothing } from "../vendor/lit.js";
import { dealTitle } from "./contract.js";
import { RATIONS, rationSign } from "./rations.js";
import { about, faceOf, nameOf, playsOf, seatsOf } from "./seating.js";

/** @import { Trick, View } from "./types.js" */

/** @param {View} view */
export function scoreSheet(view) {
  const { sheet, totals, places, rules } = view;
  const heads = seatsOf(view).map(
    (seat) => html`<th scope="col">${faceOf(view, seat)}<bdi>${nameOf(view, seat)}</bdi></th>`,
  );
  const deals = sheet.map(({ contract, trump, down, scores, known_as: knownAs, void: cause }) => {
    const title = dealTitle(contract, trump, down, knownAs);
    const isVoid = html`<td class="aside" colspan=${scores.length}>
      ${say("table.redeal.title")}
    </td>`;
    return cause
      ? row(html`<s>${title}</s>`, [isVoid])
      : row(
          title,
          scores.map((score) => scoreCell(score, "·")),
        );
  });
  const played = sheet.filter((deal) => !deal.void).length;
  const left = view.game_finished ? undefined : view.left_to_name;
  const rations =
    left &&
    RATIONS.map((ration) =>
      row(
        [rationSign(ration), say(`table.sheet.${ration}_left`)],
        left.map((seat) => html`<td>${seat[ration]}</td>`),
      ),
    );
  const placeCells = places.map((place) => html`<td>${place}</td>`);
  const isUnbooked = view.you !== null && !view.booked && view.stage === "playing";
  return html`<div
      class="sheet-rows"
      role="group"
      tabindex="0"
      aria-label=${say("table.tools.sheet")}
    >
      <table class="ledger score-sheet">
        <thead>
          ${row(say(`table.sheet.${rules.unit}`), heads)}
        </thead>
        <tbody>
          ${deals}
        </tbody>
        <tfoot>
          ${row(
            say("table.sheet.total"),
            totals.map((total) => scoreCell(total, amount(0))),
          )}
          ${played > 0 ? row(say("table.sheet.place"), placeCells) : nothing} ${rations}
        </tfoot>
      </table>
    </div>
    <p class="aside sheet-note">
      ${say("table.sheet.played", { count: played, of: rules.deal_count })}
      ${isUnbooked ? say("table.sheet.unbooked") : nothing}
    </p>`;
}

/**
 * @param {View} view
 * @param {Trick} trick
 */
export function lastTrick(view, trick) {
  const cards = playsOf(view, trick).map(
    ({ seat, card }) =>
      html`<li class=${seat === trick.winner ? "winning" : ""}>
        ${cardPicture(card)}<bdi>${nameOf(view, seat)}</bdi>
      </li>`,
  );
  return html`<ol class="last-trick">
      ${cards}
    </ol>
    <p>${about(view, trick.winner ?? 0, "takes_trick")}</p>`;
}

/**
 * @param {unknown} title
 * @param {unknown[]} cells
 */
function row(title, cells) {
  return html`<tr>
    <th scope="row">${title}</th>
    ${cells}
  </tr>`;
}

/**
 * @param {number} score
 * @param {string} zero How a score of nothing is written.
 */
function scoreCell(score, zero) {
  return html`<td class=${toneOf(score)}>${score ? amount(score) : zero}</td>`;
}
