// Generated from kingclub.pad.wire:View kingclub.pad.wire:SheetView kingclub.pad.seating:SeatingPreview
// Do not edit: change those types and run scripts/generate_types.py.

/**
 * @typedef {object} ItemView
 * @property {string} name
 * @property {number} price
 * @property {number} supply
 * @property {string | null} card If the item is one card, so that only its taker is asked for.
 */

/**
 * @typedef {object} Roles
 * @property {string} dealer
 * @property {string | null} chooser
 */

/**
 * @typedef {object} BidView
 * @property {number} price
 * @property {number | null} nulos How many, for an offer in nulos.
 * @property {boolean | null} down The way of playing that it binds the deal to, if it does.
 */

/**
 * @typedef {object} Down
 * @property {number} base
 * @property {number} per_trick
 */

/**
 * @typedef {object} AuctionView
 * @property {BidView[]} bids
 * @property {Down | null} down
 * @property {boolean} has_nulos Down is called nulos, and has no trumps.
 * @property {number[] | null} split What the owner scores in a split, and what each of the others does.
 */

/**
 * @typedef {object} ContractView
 * @property {ItemView[]} items
 * @property {number} worth
 * @property {boolean} is_penalty
 * @property {string[]} duties
 * @property {Roles} roles
 * @property {string[]} trump_choices
 * @property {number | null} cards_seen
 * @property {AuctionView | null} auction
 * @property {string | null} redeal
 * @property {boolean} may_go_unplayed
 * @property {number | null} wins_at
 */

/**
 * @typedef {object} WrittenDeal
 * @property {string} contract
 * @property {Record<string, number[]>} taken For each item of the contract, how many each seat took.
 * @property {string | null} trump A `trump:` move. Only a reminder: it changes no score.
 * @property {number | null} buyer
 * @property {number | null} bid In tricks. An offer in nulos is written as its value.
 * @property {boolean} down Or for nulos.
 * @property {boolean} unplayed Split, or void because of somebody's hand. Nothing is taken.
 */

/**
 * @typedef {object} RowResult
 * @property {WrittenDeal} entry
 * @property {string | null} void
 * @property {number[]} scores
 * @property {number[]} totals
 */

/**
 * @typedef {object} SheetRow
 * @property {number} number As the players count, from 1. A void deal and its redeal have the same.
 * @property {number} dealer
 * @property {number} chooser
 * @property {string} [contract]
 * @property {number} [due] What the totals must add up to after this deal.
 * @property {boolean} [ends_penalties]
 * @property {string[]} [open] The contracts that this deal may be written as.
 * @property {Record<string, number[]>} [buyers] Who may buy, under each contract that has an auction.
 * @property {number[]} [exchanges] The deals that it may exchange contracts with.
 * @property {RowResult} [result]
 */

/**
 * @typedef {object} QuotasView
 * @property {Record<string, number[]>} may_name For each contract, how many more times each seat may name it.
 * @property {number[][]} groups The same, for each limit on several contracts together.
 * @property {number | null} table_limit
 */

/**
 * @typedef {object} TotalChange
 * @property {string} name
 * @property {string | null} former_name
 * @property {number} before
 * @property {number} after
 */

/**
 * @typedef {object} SaleChange
 * @property {number} number The deal's, from 1.
 * @property {string} seller_before
 * @property {string} seller_after
 */

/**
 * @typedef {object} ScoreChanges
 * @property {TotalChange[]} totals
 * @property {SaleChange[]} sales
 * @property {boolean} moves_points Whether anybody's score in any deal is different.
 */

/**
 * @typedef {object} LastStep
 * @property {string} type
 * @property {number[]} deals
 * @property {ScoreChanges | null} changes What undoing a change of players would do.
 */

/**
 * @typedef {object} View
 * @property {string} unit
 * @property {Record<string, ContractView>} contracts
 * @property {Roles} roles
 * @property {string[]} names
 * @property {number[]} player_ids
 * @property {number} written
 * @property {number} deal_count
 * @property {SheetRow[]} deals
 * @property {number[]} totals
 * @property {number[]} places
 * @property {number | null} outright_winner
 * @property {boolean[] | null} came_out
 * @property {string | null} opening_card
 * @property {number} trumps_from
 * @property {number} final_sum
 * @property {QuotasView | null} quotas
 * @property {number} opened_at
 * @property {number} revision
 * @property {string | null} named
 * @property {LastStep | null} undoes
 * @property {boolean} keeper
 */

/**
 * @typedef {object} SheetView
 * @property {string} unit
 * @property {Record<string, ContractView>} contracts
 * @property {Roles} roles Until the contract is known.
 * @property {string[]} names
 * @property {number[]} player_ids Each stays with its player through new seats and names.
 * @property {number} written Void deals too.
 * @property {number} deal_count
 * @property {SheetRow[]} deals After an early end, only those that were played.
 * @property {number[]} totals
 * @property {number[]} places
 * @property {number | null} outright_winner
 * @property {boolean[] | null} came_out
 * @property {string | null} opening_card Whoever is dealt it names the first contract.
 * @property {number} trumps_from No trumps are named in this many deals at the start.
 * @property {number} final_sum
 * @property {QuotasView | null} quotas Only where the players name the contracts.
 */

/**
 * @typedef {object} SeatingOption
 * @property {number[]} from_seats
 * @property {boolean} keeps_columns
 * @property {ScoreChanges} changes
 * @property {string | null} problem Why it cannot be done.
 */

/**
 * @typedef {object} SeatingPreview
 * @property {number} revision
 * @property {SeatingOption[]} options The first keeps each player with their scores.
 * @property {boolean} must_ask
 */

export {};
