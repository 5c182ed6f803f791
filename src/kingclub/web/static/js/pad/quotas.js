/** Where players name the contracts: which ones each of them has left. */

import { html } from "../lib/dom.js";
import { say } from "../lib/words.js";
import { SEATS, titleOf } from "./parts.js";
import { headings, rowHeading } from "./sheet.js";

/** @import { Sheet } from "./types.js" */

/** @param {Sheet} sheet */
export function quotaTable(sheet) {
  if (!sheet.quotas.length) return null;
  const rows = Object.keys(sheet.contracts).map((contract) => {
    const cells = SEATS.map((seat) => cell(sheet, contract, seat));
    return html("tr", {}, rowHeading(titleOf(contract)), cells);
  });
  const groups = sheet.quotas
    .filter(({ contracts }) => contracts.length > 1)
    .map(({ left }) => {
      const cells = left.map((count) => html("td", {}, count));
      return html("tr", {}, rowHeading(say("pad.quota.group")), cells);
    });
  const shared = sheet.quotas.find(({ scope }) => scope === "table");
  return html(
    "section",
    { class: "pad-part" },
    html("h3", {}, say("pad.quota.title")),
    html(
      "table",
      { class: "pad-table pad-quotas" },
      headings(sheet, "contract"),
      html("tbody", {}, rows),
      html("tfoot", {}, groups),
    ),
    html(
      "p",
      { class: "aside" },
      say("pad.quota.about"),
      shared && ` ${say("pad.quota.at_table", { count: shared.limit })}`,
    ),
  );
}

/**
 * @param {Sheet} sheet
 * @param {string} contract
 * @param {number} seat
 */
function cell({ quotas, deals }, contract, seat) {
  const limits = quotas.filter(({ contracts }) => contracts.includes(contract));
  const count = Math.min(...limits.map(({ left }) => left[seat]));
  const named = deals.flatMap((line, deal) =>
    line.contract === contract && line.chooser === seat ? deal + 1 : [],
  );
  const rings = Array.from({ length: count }, () => html("i", { class: "pad-ring" }));
  const label = { role: "img", "aria-label": say("pad.quota.may_name", { count }) };
  return html(
    "td",
    {},
    html("small", {}, named.join(", ")),
    count > 0 && html("span", label, rings),
  );
}
