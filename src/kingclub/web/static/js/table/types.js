// Generated from kingclub.play.wire:View
// Do not edit: change those types and run scripts/generate_types.py.

/** @typedef {"gathering" | "draw" | "playing" | "summary" | "finished" | "abandoned"} Stage */

/**
 * @typedef {object} Occupant
 * @property {string | null} name
 * @property {string | null} character Null where a person sits.
 * @property {boolean} absent
 * @property {boolean} away Absent for so long that a bot stands in.
 * @property {boolean} invited To a rematch, and has not answered.
 * @property {boolean} ready
 * @property {number} cards
 */

/** @typedef {"contract" | "opening" | "bidding" | "answer" | "challenge" | "unsold" | "trump" | "direction" | "play" | "over"} Phase */

/**
 * @typedef {object} Down
 * @property {number} base
 * @property {number} per_trick
 */

/**
 * @typedef {object} Auction
 * @property {string} kind
 * @property {Down | null} down Null if the deal cannot be played down.
 */

/**
 * @typedef {object} Contract
 * @property {string} name
 * @property {Record<string, number>} prices
 * @property {string[]} duties
 * @property {Auction | null} auction
 * @property {number} [wins_at] So many tricks make King.
 */

/**
 * @typedef {object} Offer
 * @property {string} name
 * @property {Record<string, number>} prices
 * @property {string[]} duties
 * @property {Auction | null} auction
 * @property {number} [wins_at]
 * @property {string[]} moves
 * @property {boolean} open
 */

/**
 * @typedef {object} Sale
 * @property {number} seller
 * @property {number} buyer
 * @property {number} price
 * @property {string} bid The offer as a move.
 * @property {boolean} nulos
 * @property {number} cost The points that change hands.
 */

/**
 * @typedef {object} Bargaining
 * @property {number} owner
 * @property {boolean} accepted
 * @property {Record<string, number>} gains For each call with a price, what it would add to its caller's score.
 * @property {number[] | null} split Each seat's score, where a deal can be shared out unplayed.
 */

/**
 * @typedef {object} ShownHand
 * @property {number} seat
 * @property {string[]} cards
 */

/**
 * @typedef {object} Trick
 * @property {number} leader
 * @property {string[]} cards
 * @property {number | null} winner
 */

/**
 * @typedef {object} Board
 * @property {string} [known_as]
 * @property {string} [void]
 * @property {number} dealer
 * @property {Phase} phase
 * @property {number | null} turn
 * @property {number} move_count
 * @property {Contract | null} contract
 * @property {Offer[]} [offers]
 * @property {string[]} choices Every call of the present step, outbid ones too.
 * @property {[number, string][]} calls
 * @property {string | null} trump
 * @property {Sale | null} sale
 * @property {Bargaining} [bargaining] Until the auction is over.
 * @property {ShownHand[]} [shown] The hands that made the deal void.
 * @property {boolean} down
 * @property {Trick} trick
 * @property {Trick[]} tricks
 * @property {Record<string, string>} unplayed For each suit, the ranks that nobody has played yet.
 * @property {string[][]} voids For each seat, the suits it has failed to follow.
 * @property {Record<string, number[]>} tally
 * @property {Record<string, number>} still_out
 * @property {number[]} scores
 */

/**
 * @typedef {object} UndoRequest
 * @property {number} number
 * @property {number} seat
 * @property {number[]} agreed
 * @property {number} cards How many would go back.
 * @property {number} calls
 */

/**
 * @typedef {object} RuleSet
 * @property {string} name
 * @property {string | null} own_title
 * @property {string} unit
 * @property {number} deal_count
 * @property {Record<string, string>} deck For each suit, its ranks from the highest: `AKQJT987`.
 * @property {number} hand_size
 * @property {boolean} anticlockwise
 * @property {string | null} opening_card Whoever is dealt it chooses first, and nobody draws for the deal.
 */

/**
 * @typedef {object} SheetRow
 * @property {string} [known_as]
 * @property {string} [void]
 * @property {string} contract
 * @property {string | null} trump
 * @property {boolean} down
 * @property {number[]} scores
 */

/**
 * @typedef {object} LeftToName
 * @property {number} penalties
 * @property {number} trumps
 */

/**
 * @typedef {object} Link
 * @property {string} label The key of its message.
 * @property {string} path
 */

/**
 * @typedef {object} HostView
 * @property {number} watchers
 * @property {number} barred
 */

/**
 * @typedef {object} Tip
 * @property {string} advice
 * @property {string} card
 * @property {string | null} top
 */

/**
 * @typedef {object} View
 * @property {Stage} stage
 * @property {boolean} paused
 * @property {number | null} deadline
 * @property {number | null} clock_starts_at
 * @property {boolean} handed_over
 * @property {Occupant[]} seats
 * @property {Board | null} board
 * @property {UndoRequest | null} undo
 * @property {string | null} game_id
 * @property {RuleSet} rules
 * @property {boolean} friends
 * @property {string} title
 * @property {boolean} is_rematch
 * @property {boolean} [is_locked]
 * @property {[number, string][]} draw
 * @property {number} deal_number
 * @property {number} deals_dealt
 * @property {SheetRow[]} sheet
 * @property {boolean} game_finished
 * @property {number[]} totals
 * @property {number[]} places
 * @property {LeftToName[]} [left_to_name]
 * @property {number} [outright_winner]
 * @property {boolean[]} [came_out]
 * @property {Link[]} next_steps
 * @property {number | null} you
 * @property {string[]} hand
 * @property {string[]} legal
 * @property {Record<string, string>} objections
 * @property {boolean} booked
 * @property {("start" | "undo" | "hint" | "fast_forward" | "hand_over" | "read" | "rematch" | "accept" | "confirm")[]} may
 * @property {boolean} undo_forfeits
 * @property {number[]} open_seats
 * @property {HostView} [hosting]
 * @property {Tip} [tip]
 */

export {};
