/** The view that the server sends (`play/views.py`, `play/wire.py`). */

/**
 * @typedef {object} Contract
 * @property {string} name
 * @property {Record<string, number>} prices
 * @property {string[]} duties
 * @property {{base: number, per_trick: number} | null} down
 */

/** @typedef {Contract & {moves: string[], open: boolean}} Offer */
/** @typedef {{leader: number, cards: string[], winner: number | null}} Trick */

/**
 * @typedef {object} Board
 * @property {number} dealer
 * @property {"contract" | "opening" | "bidding" | "trump" | "direction" | "play" | "over"} phase
 * @property {number | null} turn
 * @property {number} move_count
 * @property {Contract | null} contract
 * @property {Offer[]} [offers]
 * @property {[number, string][]} calls
 * @property {string | null} trump
 * @property {{seller: number, buyer: number, price: number} | null} sale
 * @property {boolean} down
 * @property {Trick} trick
 * @property {Trick[]} tricks
 * @property {Record<string, number[]>} tally
 * @property {Record<string, number>} still_out
 * @property {number[]} scores
 */

/**
 * @typedef {object} Seat
 * @property {string | null} name
 * @property {string | null} character Null where a person sits.
 * @property {boolean} absent
 * @property {boolean} away Absent for so long that a bot stands in.
 * @property {boolean} invited To a rematch, and has not answered.
 * @property {boolean} ready
 * @property {number} cards
 */

/** @typedef {{contract: string, trump: string | null, down: boolean, scores: number[]}} SheetRow */

/**
 * @typedef {object} View
 * @property {"gathering" | "draw" | "playing" | "summary" | "finished" | "abandoned"} stage
 * @property {string | null} game_id
 * @property {{name: string, unit: string, deal_count: number}} rules
 * @property {boolean} friends
 * @property {string} title
 * @property {number | null} deadline
 * @property {Seat[]} seats
 * @property {[number, string][]} draw
 * @property {number} deal_number
 * @property {Board | null} board
 * @property {SheetRow[]} sheet
 * @property {number[]} totals
 * @property {number[]} places
 * @property {{number: number, seat: number, agreed: number[], cards: number, calls: number} | null} undo
 * @property {boolean} undo_forfeits
 * @property {number | null} clock_starts_at
 * @property {boolean} paused
 * @property {boolean} handed_over
 * @property {boolean} is_rematch
 * @property {number | null} you Null for a spectator.
 * @property {string[]} hand
 * @property {string[]} legal
 * @property {Record<string, string>} objections For each illegal card, its message's key.
 * @property {boolean} booked
 * @property {string[]} may
 * @property {number[]} open_seats
 * @property {{label: string, path: string}[]} next_steps
 * @property {{advice: string, card: string, top: string | null}} [tip] In the guided deal.
 * @property {boolean} [is_rematch_called] Added by the page to a result that it keeps on show.
 */

/** @typedef {(command: {type: string} & Record<string, unknown>) => Promise<boolean>} Send */

export {};
