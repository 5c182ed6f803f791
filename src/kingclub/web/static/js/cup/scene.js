/** The ring with the can inside it. */

import { html } from "../vendor/lit.js";

/**
 * Two layers, so that a trembling can does not have a phone repaint 52 cards on every frame.
 * @param {unknown} ring
 * @param {unknown} can
 */
export function sceneLayers(ring, can) {
  return [ring, can].map(
    (picture) => html`<svg viewBox="-200 -200 400 400"><g class="camera">${picture}</g></svg>`,
  );
}
