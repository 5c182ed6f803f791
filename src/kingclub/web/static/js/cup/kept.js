/** What this phone keeps for the next party. */

import { preference, remember } from "../lib/preferences.js";

/** @import { House, View } from "./types.js" */

/**
 * Drinks are chosen afresh by each party, since the next one may have children in it.
 * @param {House} house
 */
export function keepHouse(house) {
  remember("cup.house", { ...house, stakes: "forfeits", adults: false });
}

export function keptHouse() {
  return preference("cup.house", {});
}

/** @param {View} view */
export function keepPlayers({ players, names }) {
  const kept = players.map(({ id, guys, girls }) => ({ name: names[id], guys, girls }));
  remember("cup.players", kept);
}

/** @returns {object[]} */
export function keptPlayers() {
  return preference("cup.players", []);
}
