/** A deal being typed in. It lives in this browser until the server has taken it. */

import { preference, remember } from "../lib/preferences.js";
import { SEATS, sum } from "./parts.js";

/** @import { Contract, WrittenDeal, Item } from "./types.js" */

/**
 * @typedef {object} Draft
 * @property {string | null} [contract] Null once the keeper has asked to name another.
 * @property {Record<string, (number | null)[]>} taken Null where nothing was typed.
 * @property {{item: string, seat: number}} [cursor]
 * @property {string | null} trump
 * @property {number | null} buyer
 * @property {number | null} bid
 * @property {boolean} down
 */

/** @type {Draft} */
const UNTOUCHED = { taken: {}, trump: null, buyer: null, bid: null, down: false };

/** Each deal has a draft of its own, so a correction or an undo loses nothing of the next deal. */
export class Drafts {
  #name;
  /** @type {{correcting: number | null, byDeal: Record<number, Draft | undefined>}} */
  #kept;

  /** @param {string} tableId */
  constructor(tableId) {
    this.#name = `pad.drafts.${tableId}`;
    this.#kept = preference(this.#name, { correcting: null, byDeal: {} });
  }

  get correcting() {
    return this.#kept.correcting;
  }

  set correcting(deal) {
    this.#kept.correcting = deal;
    remember(this.#name, this.#kept);
  }

  /** @param {number} deal */
  of(deal) {
    return this.#kept.byDeal[deal] ?? UNTOUCHED;
  }

  /**
   * @param {number} deal
   * @param {Draft | undefined} draft
   */
  keep(deal, draft) {
    this.#kept.byDeal[deal] = draft;
    remember(this.#name, this.#kept);
  }
}

/**
 * @param {Draft} draft
 * @param {Item} item
 */
export function typed(draft, item) {
  return draft.taken[item.name] ?? SEATS.map(() => null);
}

/**
 * The typed counts and those that follow from them: zeros once all is taken, or a last player's.
 * @param {Draft} draft
 * @param {Item} item
 */
export function counts(draft, item) {
  const row = typed(draft, item);
  const rest = Math.max(0, item.supply - sum(row));
  const blanks = row.filter((count) => count === null).length;
  return !rest || blanks === 1 ? row.map((count) => count ?? rest) : row;
}

/**
 * Below zero when more was typed than a deal has.
 * @param {Draft} draft
 * @param {Item} item
 */
export function unassigned(draft, item) {
  return item.supply - sum(counts(draft, item));
}

/**
 * The cell that the keypad writes in.
 * @param {Draft} draft
 * @param {Item[]} items
 */
export function cursorOf({ cursor }, items) {
  const item = items.find(({ name }) => name === cursor?.item);
  return item && cursor ? { item, seat: cursor.seat } : { item: items[0], seat: 0 };
}

/**
 * @param {Draft} draft
 * @param {Item} item
 * @param {number} seat
 * @returns {Draft}
 */
export function pointedAt(draft, item, seat) {
  return { ...draft, cursor: { item: item.name, seat } };
}

/**
 * Puts a row in, and moves on to whatever is asked next.
 * @param {Draft} before
 * @param {Item[]} items
 * @param {(number | null)[]} row For the item under the cursor.
 */
export function withRow(before, items, row) {
  const { item, seat } = cursorOf(before, items);
  const draft = { ...before, taken: { ...before.taken, [item.name]: row } };
  const onward = [...items.slice(items.indexOf(item)), ...items];
  const next = onward.find((each) => unassigned(draft, each)) ?? item;
  const from = next === item ? seat + 1 : 0;
  const order = [...SEATS.slice(from), ...SEATS];
  const blank = order.find((each) => typed(draft, next)[each] === null);
  return pointedAt(draft, next, blank ?? order[0]);
}

/**
 * @param {Draft} draft
 * @param {string} name
 * @param {Contract} contract
 * @returns {WrittenDeal}
 */
export function entryOf(draft, name, contract) {
  const rows = contract.items.map((item) => [item.name, counts(draft, item).map(Number)]);
  return {
    contract: name,
    taken: Object.fromEntries(rows),
    trump: contract.trumps && draft.trump,
    buyer: draft.buyer,
    bid: draft.buyer === null ? null : draft.bid,
    down: draft.down,
  };
}
