/** Who took what: a row of cells for each thing that counts, and the keypad that fills them. */

import { html, icon } from "../lib/dom.js";
import { amount, say } from "../lib/words.js";
import {
  atNextRow,
  counts,
  cursorOf,
  pointedAt,
  typed,
  unassigned,
  withCount,
  withRow,
} from "./draft.js";
import { nameTag, sum, toggle } from "./parts.js";

/** @import { ItemView } from "./types.js" */
/** @import { Form } from "./form.js" */

/**
 * @param {Form} form
 * @param {ItemView[]} items
 */
export function cells(form, items) {
  if (items.length > 1) {
    const names = form.view.names.map((_, seat) =>
      html("span", { "data-seat": seat, "aria-hidden": "true" }, nameTag(form.view, seat)),
    );
    const rows = items.map((item) => [rowLabel(form, item), ...row(form, items, item)]);
    const grid = html("div", { class: "pad-cells several" }, html("span"), names, rows);
    grid.style.setProperty("--seats", String(names.length));
    return grid;
  }
  const [item] = items;
  if (item.card) return null;
  return html("div", { class: "pad-cells" }, row(form, items, item));
}

/**
 * @param {Form} form
 * @param {ItemView} item
 */
function rowLabel({ draft, view }, item) {
  const left = unassigned(draft, item);
  const mark = left ? html("small", {}, amount(item.price, view.unit)) : icon("check");
  const tone = left < 0 ? "loss" : left ? "" : "gain";
  return html("span", { class: `pad-row-label ${tone}` }, say(`rules.item.${item.name}`), mark);
}

/**
 * @param {Form} form
 * @param {ItemView[]} items
 * @param {ItemView} item
 */
function row(form, items, item) {
  const { draft, view } = form;
  const cursor = cursorOf(draft, items);
  return counts(draft, item).map((count, seat) => {
    const name = view.names[seat];
    const question = say("pad.entry.ask", { item: say(`rules.item.${item.name}`), name });
    return html(
      "button",
      {
        class: `pad-cell ${typed(draft, item)[seat] === null ? "implied" : ""}`,
        "data-key": `cell-${item.name}-${seat}`,
        "data-seat": seat,
        "aria-current": String(
          cursor.item === item && (cursor.seat === seat || Boolean(item.card)),
        ),
        onclick: () =>
          item.card
            ? giveOnlyOne(form, items, item, seat)
            : form.change(pointedAt(draft, item, seat)),
      },
      items.length === 1 ? nameTag(view, seat) : html("span", { class: "unseen" }, question),
      html("b", {}, count),
      count === null && html("span", { class: "unseen" }, say("pad.entry.empty")),
    );
  });
}

/**
 * @param {Form} form
 * @param {ItemView[]} items
 * @param {ItemView} item
 * @param {number} seat
 */
function giveOnlyOne({ view, draft, change }, items, item, seat) {
  const taken = view.names.map((_, each) => Number(each === seat));
  change(atNextRow(withRow(pointedAt(draft, item, seat), item, taken), items));
}

/**
 * The question being asked, and the keys that answer it.
 * @param {Form} form
 * @param {ItemView[]} items
 */
export function keypad(form, items) {
  const { draft, view, change } = form;
  const { item, seat } = cursorOf(draft, items);
  if (item.card) {
    const takers = view.names.map((_, taker) => {
      const choose = () => giveOnlyOne(form, items, item, taker);
      return toggle(
        `taker-${taker}`,
        typed(draft, item)[taker] === 1,
        choose,
        nameTag(view, taker),
      );
    });
    return asking(say("pad.entry.who_took_king"), null, "pairs", takers);
  }
  const keys = Array.from({ length: item.supply + 1 }, (_, count) => {
    const onclick = () => change(withCount(draft, items, count));
    return html("button", { class: "pad-key", "data-key": `key-${count}`, onclick }, count);
  });
  const blanks = view.names.map(() => null);
  const clear = {
    class: "pad-key",
    "data-key": "clear",
    "aria-label": say("pad.entry.clear"),
    onclick: () => change(pointedAt(withRow(draft, item, blanks), item, 0)),
  };
  const left = unassigned(draft, item);
  return asking(
    say("pad.entry.ask", { item: say(`rules.item.${item.name}`), name: view.names[seat] }),
    left >= 0 && say(left ? "pad.entry.left" : "pad.entry.complete", { count: left }),
    // With several rows to fill, each number stays under the same finger.
    keys.length > 5 || items.length > 1 ? "fives" : keys.length > 3 ? "threes" : "pairs",
    [...keys, html("button", clear, icon("close"))],
  );
}

/**
 * @param {string} question
 * @param {string | false | null} progress
 * @param {string} layout
 * @param {HTMLElement[]} keys
 */
function asking(question, progress, layout, keys) {
  return [
    html("p", { class: "pad-ask" }, html("b", { id: "ask" }, question), html("span", {}, progress)),
    html("div", { class: `pad-keys ${layout}`, role: "group", "aria-labelledby": "ask" }, keys),
  ];
}

/**
 * Gives the player under the cursor all that the others have not been given. In a row that adds
 * up already, it moves on to the next.
 * @param {Form} form
 * @param {ItemView[]} items
 */
export function restButton({ draft, view, change }, items) {
  const { item, seat } = cursorOf(draft, items);
  if (item.card) return null;
  const others = typed(draft, item).map((count, each) => (each === seat ? 0 : (count ?? 0)));
  const rest = item.supply - sum(others);
  const taken = others.map((count, each) => (each === seat ? rest : count));
  const onclick = () => change(atNextRow(withRow(draft, item, taken), items));
  const next = items[items.indexOf(item) + 1];
  if (next && !unassigned(draft, item)) {
    return html(
      "button",
      {
        class: "button pad-rest",
        "data-key": "next-row",
        onclick: () => change(atNextRow(draft, items)),
      },
      html("small", {}, say("pad.entry.next_row")),
      " ",
      say(`rules.item.${next.name}`),
    );
  }
  return html(
    "button",
    { class: "button pad-rest", "data-key": "rest", disabled: rest < 0, onclick },
    html("small", {}, say("pad.entry.rest")),
    " ",
    nameTag(view, seat),
  );
}

/**
 * Too much is known to be wrong at once; too little only when the keeper is done.
 * @param {Form} form
 * @param {ItemView[]} items
 */
export function excess({ draft }, items) {
  const item = items.find((each) => unassigned(draft, each) < 0);
  if (!item) return null;
  return say("pad.refusal.too_many", {
    item: say(`rules.item.${item.name}`),
    found: sum(typed(draft, item)),
    supply: item.supply,
  });
}
