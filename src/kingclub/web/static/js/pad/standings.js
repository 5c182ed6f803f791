/** The totals with their places, and the result of a finished game. */

import { icon } from "../lib/pictures.js";
import { staticUrl, url } from "../lib/urls.js";
import { amount, language, say, toneOf } from "../lib/words.js";
import { html, nothing } from "../vendor/lit.js";
import { nameTag, titleOf } from "./parts.js";
import { sumCheck } from "./sheet.js";

/** @import { View } from "./types.js" */

/** @param {View} view */
export function standings(view) {
  const { totals, places, unit, written } = view;
  const columns = totals.map(
    (total, seat) =>
      html`<li data-seat=${seat} class=${written && places[seat] === 1 ? "leader" : nothing}>
        ${nameTag(view, seat)}
        <b class=${toneOf(total)}>${amount(total, unit)}</b>
        <small>${written ? say("pad.sheet.place", { place: places[seat] }) : nothing}</small>
      </li>`,
  );
  return html`<ol class="pad-standings">
      ${columns}
    </ol>
    ${latest(view)}`;
}

/** @param {View} view The deal that was last written or corrected. */
function latest(view) {
  const { deals, written, undoes, unit } = view;
  const corrected = undoes?.type === "write" ? undefined : undoes?.deals[0];
  const deal = corrected ?? written - 1;
  const result = deals[deal]?.result;
  if (!result) return nothing;
  const key = corrected === undefined ? "pad.sheet.latest" : "pad.sheet.corrected";
  const about = say(key, { deal: deal + 1, contract: titleOf(result.entry.contract) });
  const scores = result.scores.map(
    (score, seat) =>
      html`<span data-seat=${seat}
        >${nameTag(view, seat)} <b class=${toneOf(score)}>${amount(score, unit)}</b></span
      >`,
  );
  return html`<p class="pad-latest">
    <small>${icon("check")}${about}</small><span>${scores}</span>
  </p>`;
}

/**
 * @param {View} view
 * @param {string} tableId
 */
export function result(view, tableId) {
  const winners = view.names.filter((_, seat) => view.places[seat] === 1);
  const names = new Intl.ListFormat(language).format(winners);
  const again = html`<a class="button primary" href=${url(`/pad?like=${tableId}`)}
    >${say("pad.tools.again")}</a
  >`;
  return html`<div class="pad-result boxed">
    <img src=${staticUrl("art/crown.svg")} alt="" width="84" height="84" />
    <p class="kicker">${say("pad.over.title")}</p>
    <h2>${say(winners.length > 1 ? "pad.over.winners" : "pad.over.winner", { names })}</h2>
    ${sumCheck(view)}${view.keeper ? again : nothing}
  </div>`;
}
