/** The pads that this browser has opened, so that a finished one can be found again. */

import { preference, remember } from "../lib/preferences.js";

const KEPT = 100;

/** @typedef {{id: string, names: string[], rules: string, opened_at: number}} Recent */

/** @returns {Recent[]} Newest first. */
export function recentPads() {
  return preference("pad.recent", []);
}

/**
 * @param {string} id
 * @param {import("./types.js").View} view
 */
export function noteRecent(id, { names, rules, opened_at }) {
  const pads = [{ id, names, rules, opened_at }, ...recentPads().filter((pad) => pad.id !== id)];
  remember("pad.recent", pads.sort((one, other) => other.opened_at - one.opened_at).slice(0, KEPT));
}
