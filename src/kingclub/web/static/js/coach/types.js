// Generated from kingclub.coach.replay:Replay kingclub.coach.progress:ReviewEvent
// Do not edit: change those types and run scripts/generate_types.py.

/**
 * @typedef {object} MoveMade
 * @property {number} seat
 * @property {string} move
 * @property {string} name
 */

/**
 * @typedef {object} Frame
 * @property {string} title
 * @property {number | null} turn
 * @property {[number, string][]} trick Each seat and its card, in the order of play.
 * @property {number | null} winner
 * @property {number[]} scores
 * @property {MoveMade} [made] The move that led here.
 */

/**
 * @typedef {object} Replay
 * @property {string[][]} hands As dealt, by seat.
 * @property {Frame[]} frames
 * @property {string[]} names
 * @property {string} unit
 * @property {string | null} why_void
 */

/**
 * @typedef {object} ReviewProgress
 * @property {number} share How much is done, from 0 to 1.
 */

/**
 * @typedef {object} ReviewDone
 * @property {boolean} done
 */

/**
 * @typedef {object} ReviewRefused
 * @property {string} error
 */

/** @typedef {ReviewProgress | ReviewDone | ReviewRefused} ReviewEvent */

export {};
