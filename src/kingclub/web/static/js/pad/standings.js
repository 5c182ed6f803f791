/** The four totals with their places, and the result of a finished game. */

import { html } from "../lib/dom.js";
import { amount, language, say, toneOf } from "../lib/words.js";
import { nameTag, titleOf } from "./parts.js";
import { sumCheck } from "./sheet.js";

/** @import { View } from "./types.js" */

/** @param {View} view */
export function standings({ names, totals, places, unit, deals, written }) {
  const latest = deals[written - 1]?.result;
  const columns = names.map((name, seat) =>
    html(
      "li",
      { "data-seat": seat, class: latest && places[seat] === 1 ? "leader" : null },
      nameTag(name),
      html("b", { class: toneOf(totals[seat]) }, amount(totals[seat], unit)),
      html("small", {}, latest && say("pad.sheet.place", { place: places[seat] })),
    ),
  );
  const list = html("ol", { class: "pad-standings" }, columns);
  if (!latest) return list;
  const about = say("pad.sheet.latest", {
    deal: written,
    contract: titleOf(latest.entry.contract),
  });
  const scores = latest.scores.map((score) =>
    html("span", { class: toneOf(score) }, amount(score, unit)),
  );
  return [list, html("p", { class: "pad-latest" }, html("small", {}, about), scores)];
}

/**
 * @param {View} view
 * @param {string} tableId
 */
export function result(view, tableId) {
  const winners = view.names.filter((_, seat) => view.places[seat] === 1);
  const names = new Intl.ListFormat(language).format(winners);
  const again = { class: "button primary", href: `/pad?like=${tableId}` };
  return html(
    "div",
    { class: "pad-result boxed" },
    html("img", { src: "/static/art/crown.svg", alt: "", width: 84, height: 84 }),
    html("p", { class: "kicker" }, say("pad.over.title")),
    html("h2", {}, say(winners.length > 1 ? "pad.over.winners" : "pad.over.winner", { names })),
    sumCheck(view),
    view.keeper && html("a", again, say("pad.tools.again")),
  );
}
