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
  const key = result.void ? "latest_void" : corrected === undefined ? "latest" : "corrected";
  const about = say(`pad.sheet.${key}`, {
    deal: deals[deal].number,
    contract: titleOf(result.entry.contract),
  });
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
 * @param {string | undefined} seasonId
 */
export function result(view, tableId, seasonId) {
  const winners = view.names.filter((_, seat) => view.places[seat] === 1);
  const names = listed(winners);
  const shared = winners.length > 1 ? "winners" : "winner";
  const again = html`<a class="button primary" href=${url(`/pad?like=${tableId}`)}
    >${say("pad.tools.again")}</a
  >`;
  const season = seasonId
    ? html`<a class="button" href=${url(`/seasons/${seasonId}`)}>${say("season.standing")}</a>`
    : html`<a class="button" href=${url(`/seasons?pad=${tableId}`)}>${say("season.add_pad")}</a>`;
  return html`<div class="pad-result boxed">
    <img src=${staticUrl("art/crown.svg")} alt="" width="84" height="84" />
    <p class="kicker">${say("pad.over.title")}</p>
    <h2>${say(`pad.over.${view.outright_winner === null ? shared : "king"}`, { names })}</h2>
    ${fates(view)}${sumCheck(view)}
    <p class="actions">
      ${view.keeper ? again : nothing}${view.keeper || seasonId ? season : nothing}
    </p>
  </div>`;
}

/** @param {View} view Who came out and who went down, under rules that speak of it. */
function fates({ names, came_out }) {
  return [true, false].map((isOut) => {
    const those = names.filter((_, seat) => came_out?.[seat] === isOut);
    const params = { names: listed(those), count: those.length };
    const text = say(isOut ? "pad.over.came_out" : "pad.over.went_down", params);
    return those.length ? html`<p class="pad-fate">${text}</p>` : nothing;
  });
}

/** @param {string[]} names */
function listed(names) {
  return new Intl.ListFormat(language).format(names);
}
