/** The ring with the can inside it. */

import { find, svg } from "../lib/dom.js";
import { CanPicture } from "./can.js";
import { RingPicture } from "./ring.js";

export const ring = new RingPicture();
export const can = new CanPicture();
export const scene = svg(
  "svg",
  { class: "scene", viewBox: "-200 -200 400 400", role: "img" },
  svg("g", { class: "camera" }, ring.element, can.element),
);

find("#scene").append(scene);
