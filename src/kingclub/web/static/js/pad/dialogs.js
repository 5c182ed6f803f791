/** The pad's dialogs: the link for the others, and the questions before an undo or an exchange. */

import { openDialog } from "../lib/dialog.js";
import { find, html } from "../lib/dom.js";
import { amount, say, toneOf } from "../lib/words.js";
import { titleOf } from "./parts.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { LastStep, ScoreChanges, View } from "./types.js" */

/** @param {"share" | "players"} name Its markup is in the page's template. */
export function openTemplate(name) {
  const template = /** @type {HTMLTemplateElement} */ (find(`#${name}-content`));
  return openDialog(say(`pad.tools.${name}`), document.importNode(template.content, true));
}

export function showShare() {
  openTemplate("share");
}

/**
 * Resolves to the index of the answer that was pressed, or to null.
 * @param {string} title
 * @param {Child} content
 * @param {string[]} answers
 * @returns {Promise<number | null>}
 */
export function ask(title, content, answers) {
  const cancel = { class: "button", autofocus: true, onclick: () => dialog.close() };
  const buttons = answers.map((label, index) =>
    html("button", { class: "button primary", onclick: () => dialog.close(String(index)) }, label),
  );
  const actions = html(
    "div",
    { class: "actions" },
    html("button", cancel, say("site.cancel")),
    buttons,
  );
  const dialog = openDialog(title, content, actions);
  dialog.classList.add("pad-dialog");
  return new Promise((resolve) => {
    dialog.addEventListener("close", () =>
      resolve(dialog.returnValue ? Number(dialog.returnValue) : null),
    );
  });
}

/**
 * @param {LastStep} step
 * @param {string} unit
 */
export async function confirmUndo({ type, deals, changes }, unit) {
  const [deal, other] = deals.map((each) => each + 1).sort((one, two) => one - two);
  const content = [
    html("p", {}, say(`pad.undo.${type}`, { deal, other })),
    changes?.moves_points && html("div", {}, changesTable(changes, unit)),
  ];
  return (await ask(say("pad.undo.title"), content, [say("pad.undo.yes")])) !== null;
}

/**
 * @param {View} view
 * @param {number} deal
 * @param {number[]} others Deals that were all written under one contract.
 */
export async function chooseExchange({ deals }, deal, others) {
  const [own, contract] = [deal, others[0]].map((each) => titleOf(String(deals[each].contract)));
  const about = html("p", {}, say("pad.exchange.about", { contract, own }));
  const answers = others.map((other) => say("pad.exchange.with", { deal: other + 1 }));
  const chosen = await ask(say("pad.exchange.title"), about, answers);
  return chosen === null ? null : others[chosen];
}

/**
 * Each player's total before and after, and the bids that go to somebody else.
 * @param {ScoreChanges} changes
 * @param {string} unit
 */
export function changesTable({ totals, sales }, unit) {
  const headings = ["before", "after"].map((key) => html("th", {}, say(`pad.seating.${key}`)));
  const rows = totals.map(({ name, former_name, before, after }) =>
    html(
      "tr",
      { class: before !== after && "changed" },
      html(
        "th",
        { scope: "row" },
        html("bdi", {}, name),
        former_name && html("small", {}, " ", say("pad.seating.formerly", { name: former_name })),
      ),
      [before, after].map((total) => html("td", { class: toneOf(total) }, amount(total, unit))),
    ),
  );
  return [
    html(
      "table",
      { class: "pad-table pad-changes" },
      html("thead", {}, html("tr", {}, html("td"), headings)),
      html("tbody", {}, rows),
    ),
    ...sales.map((sale) =>
      html("p", { class: "aside" }, say("pad.seating.sale", { ...sale, deal: sale.deal + 1 })),
    ),
  ];
}
