/** Where players name the contracts: which ones each of them has left. */

import { say } from "../lib/words.js";
import { html, nothing } from "../vendor/lit.js";
import { titleOf } from "./parts.js";
import { headings, section } from "./sheet.js";

/** @import { SheetView } from "./types.js" */

/** @param {SheetView} sheet */
export function quotaTable(sheet) {
  if (!sheet.quotas) return nothing;
  const { may_name, groups, table_limit } = sheet.quotas;
  const rows = Object.entries(may_name).map(([contract, counts]) =>
    row(
      titleOf(contract),
      counts.map((count, seat) => cell(sheet, contract, seat, count)),
    ),
  );
  return section(
    say("pad.quota.title"),
    html`<table class="pad-table pad-quotas">
        ${headings(sheet)}
        <tbody>
          ${rows}
        </tbody>
        <tfoot>
          ${groups.map((counts) => row(say("pad.quota.group"), counts))}
        </tfoot>
      </table>
      <p class="aside">
        ${say("pad.quota.about")}
        ${table_limit && say("pad.quota.at_table", { count: table_limit })}
        ${sheet.trumps_from ? say("pad.quota.trumps_wait", { count: sheet.trumps_from }) : nothing}
      </p>`,
  );
}

/**
 * @param {string} heading
 * @param {unknown[]} cells
 */
function row(heading, cells) {
  return html`<tr>
    <th scope="row">${heading}</th>
    ${cells.map((content) => html`<td>${content}</td>`)}
  </tr>`;
}

/**
 * @param {SheetView} sheet
 * @param {string} contract
 * @param {number} seat
 * @param {number} count How many more times the seat may name it.
 */
function cell({ deals }, contract, seat, count) {
  const named = deals.flatMap((line) =>
    line.contract === contract && line.chooser === seat && !line.result?.void ? line.number : [],
  );
  const rings = Array.from({ length: count }, () => html`<i class="pad-ring"></i>`);
  const label = say("pad.quota.may_name", { count });
  return [
    html`<small>${named.join(", ")}</small>`,
    count > 0 ? html`<span role="img" aria-label=${label}>${rings}</span>` : nothing,
  ];
}
