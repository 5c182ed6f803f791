/** What cannot wait in the queue: news of votes and clocks, and a rematch that others called. */

import { toast } from "../lib/notices.js";
import { say } from "../lib/words.js";
import { makeWayForVote } from "./panel.js";
import { setClock } from "./prompt.js";

/** @typedef {import("./types.js").View} View */

export class Arrivals {
  /** @type {View | null} */
  #latest = null;
  #now;

  wantsRematch = false;

  /** @param {() => number} now The server's time. */
  constructor(now) {
    this.#now = now;
  }

  /**
   * @param {View} view
   * @returns {View} What to show for it.
   */
  receive(view) {
    const before = this.#latest;
    const isCalledAway =
      before?.stage === "finished" && view.stage === "gathering" && view.you !== null;
    // The result stays up until this player has read it.
    if (isCalledAway && !this.wantsRematch) return { ...before, is_rematch_called: true };
    if (view.stage !== "finished") this.wantsRematch = false;
    this.#latest = view;
    setClock(view, this.#now);
    makeWayForVote(view);
    const news = before && newsBetween(before, view, this.#now());
    if (news) toast(say(`table.news.${news}`));
    return view;
  }
}

/**
 * @param {View} before
 * @param {View} after
 * @param {number} now
 */
function newsBetween(before, after, now) {
  if (!before.board || !after.board || before.deal_number !== after.deal_number) return null;
  const movesMade = after.board.move_count - before.board.move_count;
  if (before.undo) return after.undo ? null : movesMade < 0 ? "undone" : "not_undone";
  const wasOverdue = before.legal.length > 0 && before.deadline !== null && now >= before.deadline;
  return wasOverdue && movesMade > 0 ? "timed_out" : null;
}
