/** A sheet to print and fill in with a pencil. */

import { fill, find, html } from "../lib/dom.js";
import { say } from "../lib/words.js";
import { rulesOf } from "./briefing.js";
import { titleOf } from "./parts.js";
import { quotaTable } from "./quotas.js";
import { scoreSheet, sheetNotes } from "./sheet.js";

const holder = find("#blank");
/** @type {import("./types.js").SheetView} */
const sheet = JSON.parse(holder.dataset.view ?? "");

const prices = Object.entries(sheet.contracts).map(([name, contract]) =>
  html("p", {}, html("b", {}, `${titleOf(name)}. `), rulesOf(sheet, contract).join(" ")),
);

fill(
  holder,
  scoreSheet(sheet),
  sheetNotes(sheet, say("pad.sheet.blank_check")),
  quotaTable(sheet),
  html(
    "section",
    { class: "pad-part" },
    html("h3", {}, say("pad.sheet.prices")),
    html("div", { class: "pad-prices" }, prices),
  ),
);
