/** The page of one pad, for its keeper and for everybody watching. */

import { keepAwake } from "../lib/awake.js";
import { lineChart } from "../lib/chart.js";
import { Connection } from "../lib/connection.js";
import { localDate } from "../lib/dates.js";
import { fill, find, html } from "../lib/dom.js";
import { announce } from "../lib/notices.js";
import { amount, say } from "../lib/words.js";
import { briefing, heading } from "./briefing.js";
import { showShare } from "./dialogs.js";
import { contractOf, dealForm } from "./form.js";
import { Keeper } from "./keeper.js";
import { showPlayers } from "./players.js";
import { quotaTable } from "./quotas.js";
import { scoreSheet, sheetNotes, sumCheck } from "./sheet.js";
import { result, standings } from "./standings.js";

/** @import { View } from "./types.js" */

const tableId = find("#pad").dataset.table ?? "";
const panel = find("#deal");

/** @type {View} */
let view;
let shownSeq = -1;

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
  onView(next, seq) {
    if (view && next.written > view.written) announceScores(next);
    view = next;
    if (view.keeper) keeper.catchUp();
    // Views also come when somebody starts watching, and must not redraw a key under a finger.
    if (seq === shownSeq) return;
    shownSeq = seq;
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
  const series = names.map((name, seat) => ({
    name,
    values: [0, ...deals.flatMap((line) => line.result?.totals[seat] ?? [])],
  }));
  const title = say("pad.sheet.chart");
  const hint = view.keeper && html("span", { class: "no-print" }, say("pad.sheet.how_to_correct"));
  fill(find("#totals"), standings(view));
  fill(find("#opened"), localDate(view.opened_at));
  fill(
    find("#lines"),
    scoreSheet(view, view.keeper ? (deal) => keeper.startCorrecting(deal) : undefined),
    written > 0 && [sumCheck(view), sheetNotes(view, hint, say("pad.sheet.about"))],
    written > 0 &&
      html(
        "section",
        { class: "pad-part" },
        html("h3", {}, title),
        lineChart({ title, series, unit, length: deals.length + 1 }),
      ),
    written < deals.length && quotaTable(view),
  );
}

function drawDeal() {
  const deal = view.keeper ? keeper.deal : view.written;
  const hadFocus = panel.contains(document.activeElement);
  panel.classList.toggle("correcting", deal < view.written);
  document.querySelector("#undo")?.toggleAttribute("disabled", !keeper.canUndo);
  if (deal === view.deals.length) fill(panel, result(view, tableId));
  else if (view.keeper) fill(panel, dealForm(keeper.form()));
  else {
    const name = contractOf(view, deal, view.named);
    fill(panel, heading(view, deal, name), briefing(view, deal, name));
  }
  if (hadFocus && !panel.contains(document.activeElement)) panel.focus({ preventScroll: true });
}

/** @param {View} next */
function announceScores({ deals, written, names, unit }) {
  const scores = deals[written - 1].result?.scores ?? [];
  const spoken = scores.map((score, seat) => `${names[seat]} ${amount(score, unit)}`);
  announce(say("pad.entry.written", { deal: written, scores: spoken.join(", ") }));
}
