/** The ring with the can inside it. */

import { find, html, svg } from "../lib/dom.js";
import { CanPicture } from "./can.js";
import { RingPicture } from "./ring.js";

export const ring = new RingPicture();
export const can = new CanPicture();

// Two layers, so that a trembling can does not have a phone repaint 52 cards on every frame.
const layers = [ring, can].map(({ element }) =>
  svg("svg", { viewBox: "-200 -200 400 400" }, svg("g", { class: "camera" }, element)),
);
export const scene = html("div", { class: "scene", role: "img" }, layers);

find("#scene").append(scene);
