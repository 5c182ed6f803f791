/** The totals with their places, and the result of a finished game. */

import { html, icon } from "../lib/dom.js";
import { staticUrl, url } from "../lib/urls.js";
import { amount, language, say, toneOf } from "../lib/words.js";
import { nameTag, titleOf } from "./parts.js";
import { sumCheck } from "./sheet.js";

/** @import { View } from "./types.js" */

/** @param {View} view */
export function standings(view) {
  const { totals, places, unit, written } = view;
  const columns = totals.map((total, seat) =>
    html(
      "li",
      { "data-seat": seat, class: written && places[seat] === 1 ? "leader" : null },
      nameTag(view, seat),
      html("b", { class: toneOf(total) }, amount(total, unit)),
      html("small", {}, written > 0 && say("pad.sheet.place", { place: places[seat] })),
    ),
  );
  return [html("ol", { class: "pad-standings" }, columns), latest(view)];
}

/** @param {View} view The deal that was last written or corrected. */
function latest(view) {
  const { deals, written, undoes, unit } = view;
  const corrected = undoes?.type === "write" ? undefined : undoes?.deals[0];
  const deal = corrected ?? written - 1;
  const result = deals[deal]?.result;
  if (!result) return null;
  const key = corrected === undefined ? "pad.sheet.latest" : "pad.sheet.corrected";
  const about = say(key, { deal: deal + 1, contract: titleOf(result.entry.contract) });
  const scores = result.scores.map((score, seat) =>
    html(
      "span",
      { "data-seat": seat },
      nameTag(view, seat),
      html("b", { class: toneOf(score) }, amount(score, unit)),
    ),
  );
  return html(
    "p",
    { class: "pad-latest" },
    html("small", {}, icon("check"), about),
    html("span", {}, scores),
  );
}

/**
 * @param {View} view
 * @param {string} tableId
 */
export function result(view, tableId) {
  const winners = view.names.filter((_, seat) => view.places[seat] === 1);
  const names = new Intl.ListFormat(language).format(winners);
  const again = { class: "button primary", href: url(`/pad?like=${tableId}`) };
  return html(
    "div",
    { class: "pad-result boxed" },
    html("img", { src: staticUrl("art/crown.svg"), alt: "", width: 84, height: 84 }),
    html("p", { class: "kicker" }, say("pad.over.title")),
    html("h2", {}, say(winners.length > 1 ? "pad.over.winners" : "pad.over.winner", { names })),
    sumCheck(view),
    view.keeper && html("a", again, say("pad.tools.again")),
  );
}
