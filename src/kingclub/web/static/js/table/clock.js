/** The turn clock never runs behind an explanation or an animation. */

import { setExplanationAside } from "./panel.js";
import { setClock } from "./prompt.js";

/** @import { View } from "./types.js" */

/**
 * @typedef {object} ClockActions
 * @property {() => number} now The server's time, in seconds.
 * @property {import("../lib/connection.js").Send} send
 * @property {() => void} hurry Skips whatever the page has still to show.
 */

const TICK_MS = 200;
const IN_DIALOG = "dialog[open] .price-list";
const OPEN_EXPLANATION = `[data-panel=explanation], ${IN_DIALOG}`;

export class TurnClock {
  /** @type {View | null} */
  #view = null;
  #isRunning = false;
  #actions;

  /** @param {ClockActions} actions */
  constructor(actions) {
    this.#actions = actions;
    setInterval(() => this.#tick(), TICK_MS);
  }

  /** @param {View} view The latest, which may not be on screen yet. */
  follow(view) {
    this.#view = view;
    const { now } = this.#actions;
    const isHere = view.seats[view.board?.turn ?? 0].absent === false;
    // Until the clock starts, it shows the full time.
    setClock(view, () => Math.max(now(), (isHere && view.clock_starts_at) || 0));
    this.#tick();
  }

  #tick() {
    const view = this.#view;
    if (!view) return;
    const { now, send, hurry } = this.#actions;
    const mayRead = view.may.includes("read") && document.querySelector(OPEN_EXPLANATION);
    if (mayRead) send({ type: "read" });
    const startsAt = view.legal.length > 0 && !mayRead ? view.clock_starts_at : null;
    const isRunning = startsAt !== null && now() >= startsAt;
    if (isRunning && !this.#isRunning) closeExplanationDialog();
    this.#isRunning = isRunning;
    setExplanationAside(isRunning || view.undo !== null);
    if (isRunning || view.undo) hurry();
  }
}

function closeExplanationDialog() {
  document.querySelector(IN_DIALOG)?.closest("dialog")?.close();
}
