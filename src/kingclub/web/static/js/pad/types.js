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
 * @property {{entry: WrittenDeal, scores: number[], totals: number[]}} [result]
 */

/** @typedef {{contracts: string[], limit: number, scope: "seat" | "table", left: number[]}} Quota */

/**
 * @typedef {object} Sheet
 * @property {string} rules
 * @property {string} unit
 * @property {Record<string, Contract>} contracts
 * @property {string[]} names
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
 * @property {{type: string, deal?: number} | null} undoes
 */

/** @typedef {Sheet & Keeping} View */

export {};
