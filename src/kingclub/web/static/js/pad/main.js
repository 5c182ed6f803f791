/** The page of one pad, for its keeper and for everybody watching. */

import { keepAwake } from "../lib/awake.js";
import { lineChart } from "../lib/chart.js";
import { Connection } from "../lib/connection.js";
import { localDate } from "../lib/dates.js";
import { confirmed } from "../lib/dialog.js";
import { fill, find, html } from "../lib/dom.js";
import { announce, toast } from "../lib/notices.js";
import { amount, say } from "../lib/words.js";
import { briefing } from "./briefing.js";
import { showPlayers, showShare } from "./dialogs.js";
import { Drafts } from "./draft.js";
import { contractOf, dealForm } from "./form.js";
import { quotaTable } from "./quotas.js";
import { noteRecent } from "./recent.js";
import { scoreSheet, sheetNotes, sumCheck } from "./sheet.js";
import { result, standings } from "./standings.js";

/** @import { WrittenDeal, View } from "./types.js" */

const tableId = find("#pad").dataset.table ?? "";
const panel = find("#deal");
const drafts = new Drafts(tableId);

/** @type {View} */
let view;
let shownSeq = -1;
let saving = false;
/** @type {string | null} */
let complaint = null;

/** @type {Connection<View>} */
const connection = new Connection(tableId, {
  onView(next, seq) {
    // Views also come when somebody starts watching, and must not redraw a key under a finger.
    if (seq === shownSeq) return;
    if (view && next.written > view.written) announceScores(next);
    [view, shownSeq] = [next, seq];
    if ((drafts.correcting ?? -1) >= view.written) drafts.correcting = null;
    noteRecent(tableId, view);
    drawSheet();
    drawDeal();
  },
  onRefusal(message) {
    if (saving) complaint = message;
    else toast(message);
  },
});

keepAwake();
find("#share").addEventListener("click", showShare);
document.querySelector("#undo")?.addEventListener("click", undo);
document.querySelector("#players")?.addEventListener("click", () => {
  if (view) showPlayers(view, (command) => connection.send(command));
});

function drawSheet() {
  const { names, deals, written, unit, keeper } = view;
  const series = names.map((name, seat) => ({
    name,
    values: [0, ...deals.flatMap((line) => line.result?.totals[seat] ?? [])],
  }));
  const title = say("pad.sheet.chart");
  const hint = keeper && html("span", { class: "no-print" }, say("pad.sheet.how_to_correct"));
  document.querySelector("#undo")?.toggleAttribute("disabled", !view.undoes);
  fill(find("#totals"), standings(view));
  fill(find("#opened"), localDate(view.opened_at));
  fill(
    find("#lines"),
    scoreSheet(view, keeper ? startCorrecting : undefined),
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
  const deal = (view.keeper ? drafts.correcting : null) ?? view.written;
  const hadFocus = panel.contains(document.activeElement);
  panel.classList.toggle("correcting", deal < view.written);
  if (deal === view.deals.length) fill(panel, result(view, tableId));
  else if (view.keeper) fill(panel, dealForm(formFor(deal)));
  else fill(panel, briefing(view, deal, contractOf(view, deal, view.named)));
  if (hadFocus && !panel.contains(document.activeElement)) panel.focus({ preventScroll: true });
}

/**
 * @param {number} deal
 * @returns {import("./form.js").Form}
 */
function formFor(deal) {
  const draft = drafts.of(deal);
  /** @param {typeof draft} changed */
  const change = (changed) => {
    drafts.keep(deal, changed);
    complaint = null;
    drawDeal();
  };
  return {
    ...{ view, deal, draft, complaint, saving, change },
    name(contract) {
      change({ ...draft, contract });
      if (deal === view.written) connection.send({ type: "name", deal, contract });
    },
    save: (entry) => save(deal, entry),
    cancel: () => turnTo(null),
  };
}

/**
 * @param {number} deal
 * @param {WrittenDeal} entry
 */
async function save(deal, entry) {
  [saving, complaint] = [true, null];
  drawDeal();
  const type = deal < view.written ? "correct" : "write";
  const done = await connection.send({ type, deal, entry });
  saving = false;
  if (done) drafts.keep(deal, undefined);
  if (done && drafts.correcting === deal) drafts.correcting = null;
  drawDeal();
}

/** @param {number} deal */
function startCorrecting(deal) {
  if (deal !== drafts.correcting) reopen(deal);
  turnTo(deal);
}

/** @param {number} deal Its counts become its draft. */
function reopen(deal) {
  drafts.keep(deal, view.deals[deal].result?.entry);
}

/** @param {number | null} correcting Null for the next deal. */
function turnTo(correcting) {
  drafts.correcting = correcting;
  complaint = null;
  drawDeal();
  scrollTo(0, 0);
  panel.focus({ preventScroll: true });
}

async function undo() {
  if (!view.undoes) return;
  const { type, deal = 0 } = view.undoes;
  const effect = say(`pad.undo.${type}`, { deal: deal + 1 });
  if (!(await confirmed(say("pad.undo.title"), effect, say("pad.undo.yes")))) return;
  if (type === "write") reopen(deal);
  if (await connection.send({ type: "undo" })) {
    announce(say("pad.undo.done"));
    turnTo(null);
  }
}

/** @param {View} next */
function announceScores({ deals, written, names, unit }) {
  const scores = deals[written - 1].result?.scores ?? [];
  const spoken = scores.map((score, seat) => `${names[seat]} ${amount(score, unit)}`);
  announce(say("pad.entry.written", { deal: written, scores: spoken.join(", ") }));
}
