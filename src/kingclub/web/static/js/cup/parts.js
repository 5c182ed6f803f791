/** Small pieces that the Cup's screens share. */

import { fill, find, html, svg } from "../lib/dom.js";
import { firstTapOnly } from "../lib/taps.js";
import { staticUrl } from "../lib/urls.js";
import { entry, say } from "../lib/words.js";

/** @import { Attributes, Child } from "../lib/dom.js" */
/** @import { ActionView, Catalogue, View } from "./types.js" */

/** @type {Catalogue} */
export const catalogue = JSON.parse(find("#catalogue").textContent ?? "");

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Redraws only when the facts change, so that other people's moves never wipe a half-typed word
 * or take a button from under a finger.
 * @param {Element} parent
 * @param {unknown} facts
 * @param {() => Child} content
 */
export function refresh(parent, facts, content) {
  const signature = JSON.stringify(facts);
  if (drawnFrom.get(parent) === signature) return;
  drawnFrom.set(parent, signature);
  fill(parent, content());
}

/**
 * @param {string} key Names the button, so that it keeps the focus when redrawn.
 * @param {Child} label
 * @param {() => unknown} press
 * @param {Attributes} [attributes] A `class` is added to "button".
 */
export function button(key, label, press, attributes = {}) {
  const classes = `button ${attributes.class ?? ""}`;
  const own = { type: "button", "data-key": key, onclick: firstTapOnly(press), class: classes };
  return html("button", { ...attributes, ...own }, label);
}

/** @param {Child[]} children */
export function row(...children) {
  return html("div", { class: "row" }, ...children);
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
 * A name on one line, cut short where it does not fit.
 * @param {View} view
 * @param {number} player
 */
export function nameTag({ names }, player) {
  return html("bdi", { class: "name-tag" }, names[player]);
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
  return html("div", { class: "player-grid" }, buttons);
}

/** @param {string} name An id in `art/cup/pieces.svg`. */
export function sign(name) {
  const picture = svg("use", { href: staticUrl(`art/cup/pieces.svg#${name}`) });
  return svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, picture);
}

/** @param {string} id Of a `<template>`. */
export function copyOf(id) {
  return /** @type {HTMLTemplateElement} */ (find(`#${id}`)).content.cloneNode(true);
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

/**
 * @param {string} list In `cup_prompts`.
 * @param {string | number} dare The players' own words, or a variant of the built-in ones.
 */
export function dareText(list, dare) {
  return typeof dare === "string" ? dare : say(`cup_prompts.${list}`, { variant: dare });
}

/** @type {Map<string, number>} */
const promptsUsed = new Map();

/**
 * Goes through a list from a random place, so that nothing repeats until all has been seen.
 * @param {string} list In `cup_prompts`.
 */
export function nextPrompt(list) {
  const prompts = entry(`cup_prompts.${list}`);
  const index = (promptsUsed.get(list) ?? Math.floor(Math.random() * prompts.length)) + 1;
  promptsUsed.set(list, index);
  return prompts[index % prompts.length];
}

/** @param {number[]} pattern Milliseconds on and off. */
export function buzz(...pattern) {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(pattern);
}
