/** Where players name the contracts: which ones each of them has left. */

import { html } from "../lib/dom.js";
import { say } from "../lib/words.js";
import { titleOf } from "./parts.js";
import { headings, rowHeading } from "./sheet.js";

/** @import { SheetView } from "./types.js" */

/** @param {SheetView} sheet */
export function quotaTable(sheet) {
  if (!sheet.quotas) return null;
  const { may_name, table_limit } = sheet.quotas;
  const rows = Object.keys(sheet.contracts).map((contract) => {
    const cells = may_name[contract].map((count, seat) => cell(sheet, contract, seat, count));
    return html("tr", {}, rowHeading(titleOf(contract)), cells);
  });
  const groups = sheet.quotas.groups.map((left) => {
    const cells = left.map((count) => html("td", {}, count));
    return html("tr", {}, rowHeading(say("pad.quota.group")), cells);
  });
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
      table_limit && ` ${say("pad.quota.at_table", { count: table_limit })}`,
    ),
  );
}

/**
 * @param {SheetView} sheet
 * @param {string} contract
 * @param {number} seat
 * @param {number} count How many more times the seat may name it.
 */
function cell({ deals }, contract, seat, count) {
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
