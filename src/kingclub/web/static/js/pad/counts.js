/** Who took what: a row of cells for each thing that counts, and the keypad that fills them. */

import { icon } from "../lib/pictures.js";
import { styles } from "../lib/styles.js";
import { amount, say } from "../lib/words.js";
import { classMap, html, nothing } from "../vendor/lit.js";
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
  const { view } = form;
  if (items.length === 1) {
    return items[0].card
      ? nothing
      : html`<div class="pad-cells">${row(form, items, items[0])}</div>`;
  }
  const names = view.names.map(
    (_, seat) => html`<span data-seat=${seat} aria-hidden="true">${nameTag(view, seat)}</span>`,
  );
  const rows = items.map((item) => [rowLabel(form, item), row(form, items, item)]);
  return html`<div class="pad-cells several" ${styles({ "--seats": names.length })}>
    <span></span>${names}${rows}
  </div>`;
}

/**
 * @param {Form} form
 * @param {ItemView} item
 */
function rowLabel({ draft, view }, item) {
  const left = unassigned(draft, item);
  const mark = left ? html`<small>${amount(item.price, view.unit)}</small>` : icon("check");
  const tone = left < 0 ? "loss" : left ? "" : "gain";
  return html`<span class="pad-row-label ${tone}">${say(`rules.item.${item.name}`)}${mark}</span>`;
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
    const press = () =>
      item.card ? giveOnlyOne(form, items, item, seat) : form.change(pointedAt(draft, item, seat));
    return html`<button
      class=${classMap({ "pad-cell": true, implied: typed(draft, item)[seat] === null })}
      data-key="cell-${item.name}-${seat}"
      data-seat=${seat}
      aria-current=${cursor.item === item && (cursor.seat === seat || Boolean(item.card))}
      @click=${press}
    >
      ${items.length === 1 ? nameTag(view, seat) : html`<span class="unseen">${question}</span>`}
      <b>${count}</b>
      ${count === null ? html`<span class="unseen">${say("pad.entry.empty")}</span>` : nothing}
    </button>`;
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
    const press = () => change(withCount(draft, items, count));
    return html`<button class="pad-key" data-key="key-${count}" @click=${press}>${count}</button>`;
  });
  const blanks = view.names.map(() => null);
  const clear = html`<button
    class="pad-key"
    data-key="clear"
    aria-label=${say("pad.entry.clear")}
    @click=${() => change(pointedAt(withRow(draft, item, blanks), item, 0))}
  >
    ${icon("close")}
  </button>`;
  const left = unassigned(draft, item);
  return asking(
    say("pad.entry.ask", { item: say(`rules.item.${item.name}`), name: view.names[seat] }),
    left < 0 ? null : say(left ? "pad.entry.left" : "pad.entry.complete", { count: left }),
    layoutFor(items),
    [keys, clear],
  );
}

/**
 * With several rows to fill, each number stays under the same finger, and the keys in two rows.
 * @param {ItemView[]} items
 */
function layoutFor(items) {
  const most = Math.max(...items.map(({ supply }) => supply));
  if (items.length > 1) return most > 8 ? "eights" : "fives";
  return most > 4 ? "fives" : most > 2 ? "threes" : "pairs";
}

/**
 * @param {string} question
 * @param {string | null} progress
 * @param {string} layout
 * @param {unknown[]} keys
 */
function asking(question, progress, layout, keys) {
  return html`<p class="pad-ask"><b id="ask">${question}</b><span>${progress}</span></p>
    <div class="pad-keys ${layout}" role="group" aria-labelledby="ask">${keys}</div>`;
}

/**
 * Gives the player under the cursor all that the others have not been given. In a row that adds
 * up already, it moves on to the next.
 * @param {Form} form
 * @param {ItemView[]} items
 */
export function restButton({ draft, view, change }, items) {
  const { item, seat } = cursorOf(draft, items);
  if (item.card) return nothing;
  const others = typed(draft, item).map((count, each) => (each === seat ? 0 : (count ?? 0)));
  const rest = item.supply - sum(others);
  const taken = others.map((count, each) => (each === seat ? rest : count));
  const next = !unassigned(draft, item) && items[items.indexOf(item) + 1];
  return html`<button
    class="button pad-rest"
    data-key=${next ? "next-row" : "rest"}
    ?disabled=${rest < 0}
    @click=${() => change(atNextRow(next ? draft : withRow(draft, item, taken), items))}
  >
    <small>${say(next ? "pad.entry.next_row" : "pad.entry.rest")}</small>
    ${next ? say(`rules.item.${next.name}`) : nameTag(view, seat)}
  </button>`;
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
