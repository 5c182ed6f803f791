/** Who sits where, as seen from the viewer's chair. */

import { find, portrait } from "../lib/dom.js";
import { say } from "../lib/words.js";

/** @typedef {import("./types.js").View} View */

export const SEATS = [0, 1, 2, 3];
const SIDES = ["bottom", "left", "top", "right"];

/**
 * @param {View} view
 * @param {number} seat
 */
export function sideOf(view, seat) {
  return SIDES[(seat - (view.you ?? 0) + SEATS.length) % SEATS.length];
}

/**
 * @param {View} view
 * @param {number} seat
 */
export function placeOf(view, seat) {
  return find(`.place[data-side="${sideOf(view, seat)}"]`);
}

/**
 * @param {import("./types.js").Trick} trick
 * @param {number} position From 0, the lead.
 */
export function playerOf(trick, position) {
  return (trick.leader + position) % SEATS.length;
}

/**
 * @param {View} view
 * @param {number} seat
 */
export function nameOf(view, seat) {
  const { name, character } = view.seats[seat];
  if (character) return say(`cast.${character}.name`);
  return name ?? say(seat === view.you ? "table.you" : "site.guest");
}

/**
 * A sentence about a player, in the second person if that is the viewer.
 * @param {View} view
 * @param {number} seat
 * @param {string} key
 * @param {Record<string, unknown>} [params]
 */
export function about(view, seat, key, params = {}) {
  const person = seat === view.you ? "you" : "they";
  return say(`table.${key}.${person}`, { name: nameOf(view, seat), ...params });
}

/**
 * Names the people among these seats whose answer is still awaited.
 * @param {View} view
 * @param {number[]} seats
 */
export function waitingFor(view, seats) {
  const people = seats.filter((seat) => !view.seats[seat].character && !view.seats[seat].away);
  const names = people.map((seat) => nameOf(view, seat)).join(", ");
  return names && say("table.waiting_for", { names, count: people.length });
}

/**
 * @param {View} view
 * @param {number} seat
 * @param {string} [mood]
 */
export function faceOf(view, seat, mood) {
  const face = portrait(view.seats[seat].character, mood);
  face.style.color = `var(--seat-${seat})`;
  return face;
}
