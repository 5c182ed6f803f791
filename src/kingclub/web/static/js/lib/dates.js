/** Dates in the reader's own time zone, which the server cannot know. */

import { language } from "./words.js";

/**
 * @param {number} seconds
 * @param {Intl.DateTimeFormatOptions} [options]
 */
export function localDate(seconds, options = { dateStyle: "long" }) {
  return new Date(seconds * 1000).toLocaleDateString(language, options);
}

for (const time of document.querySelectorAll("time")) {
  const dateStyle = /** @type {Intl.DateTimeFormatOptions["dateStyle"]} */ (time.dataset.style);
  if (dateStyle) time.textContent = localDate(Number(time.dataset.at), { dateStyle });
}
