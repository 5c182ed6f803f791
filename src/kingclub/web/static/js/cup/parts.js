/** Small pieces that the Cup's screens share. */

import { find } from "../lib/dom.js";
import { firstTapOnly } from "../lib/taps.js";
import { staticUrl } from "../lib/urls.js";
import { entry, say } from "../lib/words.js";
import { html, keyed, nothing } from "../vendor/lit.js";

/** @import { ActionView, Catalogue, View } from "./types.js" */

/** @type {Catalogue} */
export const catalogue = JSON.parse(find("#catalogue").textContent ?? "");

/**
 * @typedef {object} ButtonOptions
 * @property {string} [look] Classes besides "button".
 * @property {string} [spoken] The name for a screen reader, where the label is not enough.
 * @property {boolean} [pressed] For a toggle.
 * @property {boolean} [disabled]
 * @property {boolean} [repeats] Whether each of several quick taps counts.
 */

/**
 * @param {string} key A button with another key is another element, so a press cannot carry over.
 * @param {unknown} label
 * @param {() => unknown} press
 * @param {ButtonOptions} [options]
 */
export function button(key, label, press, { look, spoken, pressed, disabled, repeats } = {}) {
  return keyed(
    key,
    html`<button
      type="button"
      class="button ${look}"
      data-key=${key}
      aria-label=${spoken ?? nothing}
      aria-pressed=${pressed ?? nothing}
      ?disabled=${disabled}
      ?data-repeats=${repeats}
      @click=${firstTapOnly(press)}
    >
      ${label}
    </button>`,
  );
}

/**
 * @param {View} view
 * @param {number[]} players
 * @param {string} [separator]
 */
export function namesOf(view, players, separator = ", ") {
  return players.map((player) => view.names[player]).join(separator);
}

/**
 * @param {View} view
 * @param {number[]} players
 */
export function namesOrEveryone(view, players) {
  const isEveryone = view.players.every(({ id }) => players.includes(id));
  return isEveryone ? say("cup.pay.everyone") : namesOf(view, players);
}

/**
 * A name on one line, cut short where it does not fit.
 * @param {View} view
 * @param {number} player
 */
export function nameTag({ names }, player) {
  return html`<bdi class="name-tag">${names[player]}</bdi>`;
}

/**
 * A button for each of some players.
 * @param {View} view
 * @param {number[]} players
 * @param {(player: number) => unknown} choose
 */
export function playerGrid(view, players, choose) {
  const buttons = players.map((player) =>
    button(`player-${player}`, nameTag(view, player), () => choose(player)),
  );
  return html`<div class="player-grid">${buttons}</div>`;
}

/** @param {string} name An id in `art/cup/pieces.svg`. */
export function sign(name) {
  const href = staticUrl(`art/cup/pieces.svg#${name}`);
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><use href=${href} /></svg>`;
}

/**
 * An element that the server drew. Keep the copy: a new one at each render would flicker.
 * @param {string} id Of a `<template>`.
 */
export function copyOf(id) {
  const { content } = /** @type {HTMLTemplateElement} */ (find(`#${id}`));
  return content.firstElementChild?.cloneNode(true);
}

/** @param {ActionView} action */
export function titleOf(action) {
  return action.title || say(`cup.action.${action.name}.title`);
}

/**
 * @param {ActionView} action
 * @param {View} view
 * @returns {string}
 */
export function textOf(action, { settings, room }) {
  const wordings = entry(`cup.action.${action.name}`);
  return action.text || wordings[settings.stakes] || (room && wordings.room) || wordings.text;
}

/** @param {number[]} pattern Milliseconds on and off. */
export function buzz(...pattern) {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(pattern);
}
