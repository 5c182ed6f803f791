/** A deal being typed in. It lives in this browser until the server has taken it. */

import { preference, remember } from "../lib/preferences.js";
import { sum } from "./parts.js";

/** @import { ContractView, ItemView, View, WrittenDeal } from "./types.js" */

/**
 * @typedef {object} Draft
 * @property {string | null} [contract] Null once the keeper has asked to name another.
 * @property {Record<string, (number | null)[]>} taken Null where nothing was typed.
 * @property {{item: string, seat: number}} [cursor]
 * @property {string | null} trump
 * @property {number | null} buyer
 * @property {number | null} bid
 * @property {boolean} down
 * @property {boolean} [unplayed]
 */

/** @type {Draft} */
const UNTOUCHED = { taken: {}, trump: null, buyer: null, bid: null, down: false };

/** Each deal has a draft of its own, so a correction or an undo loses nothing of the next deal. */
export class Drafts {
  #name;
  /**
   * @type {{
   *   correcting: number | null,
   *   exchange?: number[] | null,
   *   playerIds?: number[],
   *   byDeal: Record<number, Draft | undefined>,
   * }}
   */
  #kept;

  /** @param {string} tableId */
  constructor(tableId) {
    this.#name = `pad.drafts.${tableId}`;
    this.#kept = preference(this.#name, { correcting: null, byDeal: {} });
  }

  get correcting() {
    return this.#kept.correcting;
  }

  /** Two deals that are exchanging contracts, in the order in which they are checked. */
  get exchange() {
    return this.#kept.exchange ?? null;
  }

  /**
   * @param {number | null} correcting
   * @param {number[] | null} [exchange]
   */
  turnTo(correcting, exchange = null) {
    Object.assign(this.#kept, { correcting, exchange });
    remember(this.#name, this.#kept);
  }

  /**
   * Counts go with their players to other seats, and a deal that is gone cannot be corrected.
   * @param {View} view
   */
  follow({ player_ids, written }) {
    const before = this.#kept.playerIds ?? player_ids.map((_, seat) => seat);
    const fromSeats = player_ids.map((id) => before.indexOf(id));
    if (fromSeats.some((was, seat) => was !== seat)) {
      this.#kept.playerIds = player_ids;
      for (const [deal, draft] of Object.entries(this.#kept.byDeal)) {
        this.keep(Number(deal), draft && reseated(draft, fromSeats));
      }
    }
    if (Math.max(this.correcting ?? -1, ...(this.exchange ?? [])) >= written) this.turnTo(null);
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
 * The draft with a blank row for each item that it has none for.
 * @param {Draft} draft
 * @param {View} view
 * @returns {Draft}
 */
export function withEveryRow(draft, { contracts, names }) {
  const items = Object.values(contracts).flatMap((contract) => contract.items);
  const blanks = items.map(({ name }) => [name, names.map(() => null)]);
  return { ...draft, taken: { ...Object.fromEntries(blanks), ...draft.taken } };
}

/**
 * @param {Draft} draft
 * @param {ItemView} item
 */
export function typed(draft, item) {
  return draft.taken[item.name];
}

/**
 * The typed counts and those that follow from them: zeros once all is taken, or a last player's.
 * @param {Draft} draft
 * @param {ItemView} item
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
 * @param {ItemView} item
 */
export function unassigned(draft, item) {
  return item.supply - sum(counts(draft, item));
}

/**
 * The cell that the keypad writes in.
 * @param {Draft} draft
 * @param {ItemView[]} items
 */
export function cursorOf({ cursor }, items) {
  const item = items.find(({ name }) => name === cursor?.item);
  return item && cursor ? { item, seat: cursor.seat } : { item: items[0], seat: 0 };
}

/**
 * @param {Draft} draft
 * @param {ItemView} item
 * @param {number} seat
 * @returns {Draft}
 */
export function pointedAt(draft, item, seat) {
  return { ...draft, cursor: { item: item.name, seat } };
}

/**
 * @param {Draft} draft
 * @param {ItemView} item
 * @param {(number | null)[]} row
 * @returns {Draft}
 */
export function withRow(draft, item, row) {
  return { ...draft, taken: { ...draft.taken, [item.name]: row } };
}

/**
 * Types a count under the cursor. The cursor leaves a row only from its last seat, even when the
 * rest already follows: a keeper who types every count must not spill into the next row.
 * @param {Draft} before
 * @param {ItemView[]} items
 * @param {number} count
 */
export function withCount(before, items, count) {
  const { item, seat } = cursorOf(before, items);
  const row = typed(before, item).map((was, each) => (each === seat ? count : was));
  const draft = withRow(before, item, row);
  if (seat + 1 < row.length) return pointedAt(draft, item, seat + 1);
  if (!unassigned(draft, item)) return atNextRow(draft, items);
  return pointedAt(draft, item, Math.max(0, row.indexOf(null)));
}

/**
 * After the last row comes the first that does not add up, if there is one.
 * @param {Draft} draft
 * @param {ItemView[]} items
 */
export function atNextRow(draft, items) {
  const { item } = cursorOf(draft, items);
  const next = items[items.indexOf(item) + 1] ?? items.find((each) => unassigned(draft, each));
  return pointedAt(draft, next ?? item, 0);
}

/**
 * @param {Draft} draft
 * @param {number[]} fromSeats
 * @returns {Draft}
 */
function reseated(draft, fromSeats) {
  const rows = Object.entries(draft.taken).map(([item, row]) => [
    item,
    fromSeats.map((was) => row[was]),
  ]);
  const buyer = draft.buyer === null ? null : fromSeats.indexOf(draft.buyer);
  return { ...draft, taken: Object.fromEntries(rows), buyer, cursor: undefined };
}

/**
 * A deal under another's contract: with its own counts where they fit, or else with the other's.
 * @param {View} view
 * @param {number} deal
 * @param {number} other
 * @returns {Draft}
 */
export function exchanged({ deals, contracts }, deal, other) {
  const [own, theirs] = [deal, other].map(
    (each) => /** @type {WrittenDeal} */ (deals[each].result?.entry),
  );
  const [from, to] = [own, theirs].map(({ contract }) => contracts[contract].items);
  const supplies = (/** @type {ItemView[]} */ items) => items.map(({ supply }) => supply).join();
  if (supplies(from) !== supplies(to)) return theirs;
  const rows = to.map(({ name }, index) => [name, own.taken[from[index].name]]);
  return { ...theirs, taken: Object.fromEntries(rows) };
}

/**
 * @param {Draft} draft
 * @param {string} name
 * @param {ContractView} contract
 * @returns {WrittenDeal}
 */
export function writtenDealOf(draft, name, contract) {
  if (contract.may_go_unplayed && draft.unplayed) {
    return {
      contract: name,
      taken: {},
      trump: null,
      buyer: null,
      bid: null,
      down: false,
      unplayed: true,
    };
  }
  const rows = contract.items.map((item) => [item.name, counts(draft, item).map(Number)]);
  const buyer = contract.auction && draft.buyer;
  return {
    contract: name,
    taken: Object.fromEntries(rows),
    trump: contract.trump_choices.length ? draft.trump : null,
    buyer,
    bid: buyer === null ? null : draft.bid,
    down: Boolean(contract.auction?.down) && draft.down,
    unplayed: false,
  };
}
