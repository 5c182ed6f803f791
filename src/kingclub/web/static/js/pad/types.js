/** The shape of a pad's view (`kingclub/pad/view.py`). Deals and seats are counted from 0. */

/**
 * @typedef {object} WrittenDeal
 * @property {string} contract
 * @property {Record<string, number[]>} taken
 * @property {string | null} trump
 * @property {number | null} buyer
 * @property {number | null} bid
 * @property {boolean} down
 */

/** @typedef {{name: string, price: number, supply: number}} Item */

/**
 * @typedef {object} Contract
 * @property {Item[]} items
 * @property {number} worth
 * @property {string[]} duties
 * @property {"named" | "auction" | null} trumps
 * @property {string[]} trump_choices
 * @property {number | null} cards_seen
 * @property {{base: number, per_trick: number} | null} down
 */

/**
 * @typedef {object} SheetRow
 * @property {number} dealer
 * @property {number} chooser
 * @property {string} [contract]
 * @property {number} [due] What the four totals must add up to after this deal.
 * @property {string[]} [open] The contracts that this deal may be written as.
 * @property {number[]} [exchanges]
 * @property {{entry: WrittenDeal, scores: number[], totals: number[]}} [result]
 */

/** @typedef {{contracts: string[], limit: number, scope: "seat" | "table", left: number[]}} Quota */

/**
 * @typedef {object} Sheet
 * @property {string} rules
 * @property {string} unit
 * @property {Record<string, Contract>} contracts
 * @property {string[]} names
 * @property {number[]} player_ids
 * @property {number} written
 * @property {SheetRow[]} deals
 * @property {number[]} totals
 * @property {number[]} places
 * @property {number} final_sum
 * @property {Quota[]} quotas Empty where the order of deals is fixed.
 */

/**
 * @typedef {object} Keeping
 * @property {boolean} keeper Whether this browser may write.
 * @property {number} opened_at
 * @property {string | null} named
 * @property {LastStep | null} undoes
 * @property {number} revision
 */

/** @typedef {Sheet & Keeping} View */

/** @typedef {{type: string, deals: number[], changes: ScoreChanges | null}} LastStep */

/**
 * @typedef {object} ScoreChanges
 * @property {{name: string, former_name: string | null, before: number, after: number}[]} totals
 * @property {{deal: number, seller_before: string, seller_after: string}[]} sales
 * @property {boolean} moves_points
 */

/** @typedef {{from_seats: number[], keeps_columns: boolean, changes: ScoreChanges, problem: string | null}} SeatingOption */

/** @typedef {{revision: number, options: SeatingOption[], must_ask: boolean}} SeatingPreview */

/**
 * @typedef {object} SaveCommand
 * @property {"write" | "correct" | "exchange"} type
 * @property {number} deal
 * @property {WrittenDeal} entry
 * @property {number} revision
 * @property {number} [other_deal]
 * @property {WrittenDeal} [other_entry]
 */

export {};
