/** What this phone keeps for the next party. */

import { preference, remember } from "../lib/preferences.js";

/** @import { SettingsView, View } from "./types.js" */

/**
 * Drinks are chosen afresh by each party, since the next one may have children in it.
 * @param {SettingsView} settings
 */
export function rememberSettings(settings) {
  remember("cup.house", { ...settings, stakes: "forfeits", adults: false });
}

export function rememberedSettings() {
  return preference("cup.house", {});
}

/** @param {View} view */
export function rememberPlayers({ players, names }) {
  const kept = players.map(({ id, guys, girls }) => ({ name: names[id], guys, girls }));
  remember("cup.players", kept);
}

/** @returns {object[]} */
export function rememberedPlayers() {
  return preference("cup.players", []);
}
