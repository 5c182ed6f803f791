/** The page's messages, read as `kingclub.words` reads them. */

import { find } from "./dom.js";

export const language = document.documentElement.lang;

const topics = JSON.parse(find("#words").textContent ?? "");
const plurals = new Intl.PluralRules(language);
const numbers = new Intl.NumberFormat(language);

/**
 * The raw message, list or table at a key.
 * @param {string} key
 * @returns {any}
 */
export function entry(key) {
  const found = key.split(".").reduce((table, step) => table?.[step], topics);
  if (found === undefined) throw new Error(`No message ${key}`);
  return found;
}

/**
 * @param {string} key
 * @param {Record<string, any>} [params]
 * @returns {string}
 */
export function say(key, params = {}) {
  let message = entry(key);
  while (typeof message !== "string") {
    if (Array.isArray(message)) message = message[(params.variant ?? 0) % message.length];
    else if ("masculine" in message) message = message[params.gender];
    else if (params.count === 0 && "zero" in message) message = message.zero;
    else message = message[plurals.select(params.count)] ?? message.other;
  }
  return message.replace(/\{(\w+)\}/g, (_, name) => String(params[name]));
}

/**
 * A score or a sum of money: `−$160`, `+24`.
 * @param {number} value
 * @param {string} [unit] "dollars" or "points".
 * @param {boolean} [signed] Whether a gain gets its plus.
 */
export function amount(value, unit = "points", signed = true) {
  const sign = value < 0 ? "−" : value && signed ? "+" : "";
  return sign + say(`site.amount.${unit}`, { value: numbers.format(Math.abs(value)) });
}

/**
 * With a capital first letter, which for Turkish `i` is `İ`.
 * @param {string} text
 */
export function capitalised(text) {
  return text.slice(0, 1).toLocaleUpperCase(language) + text.slice(1);
}

/**
 * In small letters, which for Turkish `I` is `ı`.
 * @param {string} text
 */
export function lowered(text) {
  return text.toLocaleLowerCase(language);
}

/**
 * The class that colours a score.
 * @param {number} value
 */
export function toneOf(value) {
  return value < 0 ? "loss" : value > 0 ? "gain" : "";
}
