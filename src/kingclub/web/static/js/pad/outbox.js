/** A deal that was written down and that the server has not answered for. It outlasts the page. */

import { preference, remember } from "../lib/preferences.js";

/** @import { WrittenDeal } from "./types.js" */

/**
 * @typedef {object} SaveCommand
 * @property {"write" | "correct" | "exchange"} type
 * @property {number} deal
 * @property {WrittenDeal} entry
 * @property {number} revision
 * @property {number} [other_deal]
 * @property {WrittenDeal} [other_entry]
 */

/**
 * @param {string} tableId
 * @returns {SaveCommand | null}
 */
function unsentOf(tableId) {
  return preference(`pad.unsent.${tableId}`, null);
}

/**
 * The number of the deal that is waiting, if one is.
 * @param {string} tableId
 * @returns {number | null}
 */
export function unsentNumber(tableId) {
  return unsentOf(tableId) && preference(`pad.unsent_number.${tableId}`, null);
}

export class Outbox {
  #tableId;
  #send;
  /** @type {Promise<boolean> | null} */
  #sending = null;

  /** @type {SaveCommand | null} */
  waiting;

  /**
   * @param {string} tableId
   * @param {(command: SaveCommand) => Promise<boolean>} send Gives whether it is on the sheet.
   */
  constructor(tableId, send) {
    this.#tableId = tableId;
    this.#send = send;
    this.waiting = unsentOf(tableId);
  }

  /**
   * @param {SaveCommand | null} command
   * @param {number | null} [number] Its deal's, as the players count.
   */
  hold(command, number = null) {
    this.waiting = command;
    remember(`pad.unsent.${this.#tableId}`, command);
    remember(`pad.unsent_number.${this.#tableId}`, number);
  }

  /** Without a connection the deal stays here, from where it can still be taken back. */
  flush() {
    if (!this.waiting || this.#sending || !isOnline()) return;
    this.#sending = this.#send(this.waiting).finally(() => (this.#sending = null));
  }

  /** Drops the waiting deal, unless it has left already: then waits for the answer. */
  async withdraw() {
    if (this.#sending) await this.#sending;
    else this.hold(null);
  }
}

export function isOnline() {
  return document.body.dataset.connection === "online";
}
