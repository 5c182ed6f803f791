/** The club's small pictures, for templates. */

import { html } from "../vendor/lit.js";
import { staticUrl } from "./urls.js";

/** @param {string} name An id in `art/icons.svg`. */
export function icon(name) {
  const href = staticUrl(`art/icons.svg#${name}`);
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><use href=${href} /></svg>`;
}

/**
 * @param {string | null} character Null for a person.
 * @param {string} [mood]
 */
export function portrait(character, mood = "calm") {
  const href = staticUrl(`art/cast/${character ?? "guest"}.svg#${mood}`);
  return html`<svg class="portrait" viewBox="0 0 100 100" aria-hidden="true">
    <use href=${href} />
  </svg>`;
}
