/** The page of one pad, for its keeper and for everybody watching. */

import { keepAwake } from "../lib/awake.js";
import { lineChart } from "../lib/chart.js";
import { Connection } from "../lib/connection.js";
import { localDate } from "../lib/dates.js";
import { find } from "../lib/dom.js";
import { announce, forgetOldNames } from "../lib/notices.js";
import { amount, say } from "../lib/words.js";
import { html, nothing, render } from "../vendor/lit.js";
import { briefing, heading } from "./briefing.js";
import { showShare } from "./dialogs.js";
import { contractOf, dealForm } from "./form.js";
import { Keeper } from "./keeper.js";
import { showPlayers } from "./players.js";
import { quotaTable } from "./quotas.js";
import { scoreSheet, section, sheetNotes, sumCheck } from "./sheet.js";
import { result, standings } from "./standings.js";

/** @import { View } from "./types.js" */

/** House rules can lead to sums that are too wide for a phone's columns. */
const LARGE_SUM = 10_000;

const tableId = find("#pad").dataset.table ?? "";
const panel = find("#deal");

/** @type {View} */
let view;

/** @param {object} command */
const send = (command) => connection.send(command);

const keeper = new Keeper(tableId, {
  view: () => view,
  send,
  draw: drawDeal,
  showForm() {
    scrollTo(0, 0);
    panel.focus({ preventScroll: true });
  },
});

/** @type {Connection<View>} */
const connection = new Connection(tableId, {
  onView(next) {
    forgetOldNames(next.names);
    if (view && next.written > view.written) announceScores(next);
    view = next;
    if (view.keeper) keeper.catchUp();
    drawSheet();
    drawDeal();
  },
  onRefusal: (message) => keeper.refused(message),
});

keepAwake();
find("#share").addEventListener("click", showShare);
document.querySelector("#undo")?.addEventListener("click", () => keeper.undo());
document.querySelector("#players")?.addEventListener("click", () => {
  if (view) showPlayers(tableId, view, send);
});

function drawSheet() {
  const { names, deals, written, unit } = view;
  const counted = deals.filter(({ result }) => !result?.void);
  const series = names.map((name, seat) => ({
    name,
    values: [0, ...counted.flatMap((row) => row.result?.totals[seat] ?? [])],
  }));
  const title = say("pad.sheet.chart");
  const hint = view.keeper ? say("pad.sheet.how_to_correct") : nothing;
  const explanations = () => [
    sumCheck(view),
    sheetNotes(view, html`<span class="no-print">${hint}</span> ${say("pad.sheet.about")}`),
    section(title, lineChart({ title, series, unit, length: counted.length + 1 })),
  ];
  const sums = series.flatMap(({ values }) => values.map(Math.abs));
  find("#pad").classList.toggle("large-sums", Math.max(...sums) >= LARGE_SUM);
  find("#opened").textContent = localDate(view.opened_at);
  render(standings(view), find("#totals"));
  render(
    [
      scoreSheet(view, view.keeper ? (deal) => keeper.startCorrecting(deal) : undefined),
      written ? explanations() : nothing,
      written < deals.length ? quotaTable(view) : nothing,
    ],
    find("#lines"),
  );
}

function drawDeal() {
  const deal = view.keeper ? keeper.deal : view.written;
  const hadFocus = panel.contains(document.activeElement);
  panel.classList.toggle("correcting", deal < view.written);
  document.querySelector("#undo")?.toggleAttribute("disabled", !keeper.canUndo);
  render(dealPanel(deal), panel);
  // The key that was pressed may be gone or disabled.
  if (hadFocus && !panel.querySelector(":focus:enabled")) panel.focus({ preventScroll: true });
}

/** @param {number} deal */
function dealPanel(deal) {
  if (deal === view.deals.length) return result(view, tableId, find("#pad").dataset.season);
  if (view.keeper) return dealForm(keeper.form());
  const name = contractOf(view, deal, view.named);
  return [heading(view, deal, name), briefing(view, deal, name)];
}

/** @param {View} next */
function announceScores({ deals, written, names, unit }) {
  const { number, result } = deals[written - 1];
  if (result?.void) return announce(say("pad.sheet.latest_void", { deal: number }));
  const scores = result?.scores ?? [];
  const spoken = scores.map((score, seat) => `${names[seat]} ${amount(score, unit)}`);
  announce(say("pad.entry.written", { deal: number, scores: spoken.join(", ") }));
}
