/** The shape of what the server sends; `kingclub/cup/view.py` builds it. Players are numbers. */

/** @typedef {{name: string, title: string, text: string, payer: string}} Action */
/** @typedef {{player: number, card: string}} HeldCard */
/** @typedef {{slot: number, angle: number, hold: string}} RingCard */
/** @typedef {{span: number, breakable: boolean, cards: RingCard[]}} Ring */
/** @typedef {{cards: string[], strain: number, risk: number}} Can */
/** @typedef {{id: number, guys: boolean, girls: boolean, phone: string, points: number | null}} PlayerView */
/** @typedef {{id: number, kind: string, racers: number[], seen_by: number[], finished: number[], seconds_left: number}} Race */
/** @typedef {{kind: string, loser: number | null, pulled: number, dare: string | number, standings: Standing[]}} Ending */
/** @typedef {{player: number, points: number, has_left: boolean}} Standing */
/** @typedef {{id: number, kind: string, by: number | null, player: number | null}} Step */
/** @typedef {{id: number, kind: string, player: number | null, step: Step | null}} Notice */

/**
 * @typedef {object} CupSettings
 * @property {Record<string, Action>} actions
 * @property {"forfeits" | "drinks"} stakes
 * @property {boolean} adults
 * @property {boolean} ring_breaks
 * @property {boolean} can_pops
 * @property {number} fingers
 * @property {string[]} dares
 * @property {string[]} grand_forfeits
 */

/**
 * @typedef {object} Task
 * @property {"choose" | "blame" | "race" | "round" | "never" | "waterfall" | "rule"} kind
 * @property {number} speaker
 * @property {boolean} under_way
 * @property {string} topic
 * @property {number} direction
 * @property {number} passes
 * @property {number[]} marked
 * @property {number[]} order Everyone, from the drawer, in the task's direction.
 * @property {number} ahead
 * @property {number} behind
 * @property {number[]} fingers In the same order.
 */

/**
 * @typedef {object} Turn
 * @property {number} player
 * @property {number} next
 * @property {number} awaited
 * @property {string | null} card
 * @property {Action | null} action
 * @property {Task | null} task
 * @property {HeldCard | null} to_wedge
 */

/**
 * @typedef {object} Bill
 * @property {number} id
 * @property {string} reason
 * @property {number[]} payers
 * @property {number[]} dates
 * @property {number[]} skipped
 * @property {string | number} dare
 * @property {[number, number][]} times
 */

/**
 * @typedef {object} You
 * @property {number | null} player
 * @property {boolean} takes_part
 * @property {boolean} manages
 * @property {number[]} speaks_for
 * @property {number | null} wait Seconds until you may make the awaited move; null for never.
 * @property {{step: Step, is_own: boolean} | null} undo
 * @property {Bill | null} lost_race
 * @property {{player: number, is_refused: boolean} | null} claim
 * @property {boolean} is_seat_claimed
 */

/**
 * @typedef {object} View
 * @property {boolean} room
 * @property {CupSettings} settings
 * @property {string[]} names
 * @property {PlayerView[]} players
 * @property {Turn | null} turn
 * @property {Ring} ring
 * @property {Can} can
 * @property {Record<string, HeldCard | undefined>} masters
 * @property {number[][]} dates
 * @property {{author: number, text: string}[]} rules
 * @property {Race[]} races
 * @property {Bill[]} bills
 * @property {Ending | null} ending
 * @property {Bill[]} last_turn_bills
 * @property {Notice | null} notice
 * @property {You} you
 */

/**
 * What every part of the page is given.
 * @typedef {object} Party
 * @property {View} view The one on show.
 * @property {(type: string, fields?: object, onRefusal?: (message: string, reason?: string) => void) => Promise<boolean>} send
 * @property {() => void} redraw For a change that is this phone's alone.
 */

export {};
