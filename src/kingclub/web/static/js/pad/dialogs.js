/** The pad's dialogs: the link for the others, and the questions before an undo or an exchange. */

import { openDialog } from "../lib/dialog.js";
import { find } from "../lib/dom.js";
import { amount, say, toneOf } from "../lib/words.js";
import { html, nothing } from "../vendor/lit.js";
import { titleOf } from "./parts.js";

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
 * @param {unknown} content
 * @param {string[]} answers
 * @returns {Promise<number | null>}
 */
export function ask(title, content, answers) {
  const buttons = answers.map(
    (label, index) =>
      html`<button class="button primary" @click=${() => dialog.close(String(index))}>
        ${label}
      </button>`,
  );
  const actions = html`<div class="actions">
    <button class="button" autofocus @click=${() => dialog.close()}>${say("site.cancel")}</button>
    ${buttons}
  </div>`;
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
 * @param {View} view
 */
export async function confirmUndo({ type, deals, changes }, { unit, deals: rows }) {
  const [deal, other] = deals.map((each) => rows[each]?.number).sort((one, two) => one - two);
  const content = html`<p>${say(`pad.undo.${type}`, { deal, other })}</p>
    ${changes?.moves_points ? changesTable(changes, unit) : nothing}`;
  return (await ask(say("pad.undo.title"), content, [say("pad.undo.yes")])) !== null;
}

/**
 * @param {View} view
 * @param {number} deal
 * @param {number[]} others Deals that were all written under one contract.
 */
export async function chooseExchange({ deals }, deal, others) {
  const [own, contract] = [deal, others[0]].map((each) => titleOf(String(deals[each].contract)));
  const about = html`<p>${say("pad.exchange.about", { contract, own })}</p>`;
  const answers = others.map((other) => say("pad.exchange.with", { deal: deals[other].number }));
  const chosen = await ask(say("pad.exchange.title"), about, answers);
  return chosen === null ? null : others[chosen];
}

/**
 * Each player's total before and after, and the bids that go to somebody else.
 * @param {ScoreChanges} changes
 * @param {string} unit
 */
export function changesTable({ totals, sales }, unit) {
  const rows = totals.map(({ name, former_name, before, after }) => {
    const formerly = former_name && say("pad.seating.formerly", { name: former_name });
    return html`<tr class=${before === after ? nothing : "changed"}>
      <th scope="row"><bdi>${name}</bdi> <small>${formerly}</small></th>
      <td class=${toneOf(before)}>${amount(before, unit)}</td>
      <td class=${toneOf(after)}>${amount(after, unit)}</td>
    </tr>`;
  });
  const notes = sales.map((sale) => say("pad.seating.sale", { ...sale, deal: sale.number }));
  return html`<table class="pad-table pad-changes">
      <thead>
        <tr>
          <td></td>
          <th>${say("pad.seating.before")}</th>
          <th>${say("pad.seating.after")}</th>
        </tr>
      </thead>
      <tbody>
        ${rows}
      </tbody>
    </table>
    ${notes.map((note) => html`<p class="aside">${note}</p>`)}`;
}
