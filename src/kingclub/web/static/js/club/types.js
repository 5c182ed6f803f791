// Generated from kingclub.web.charts:BalanceHistory
// Do not edit: change those types and run scripts/generate_types.py.

/**
 * @typedef {object} BalanceHistory
 * @property {string} title
 * @property {string} name
 * @property {[number, number][]} points When, in seconds, and how much.
 */

export {};
