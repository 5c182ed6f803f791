/** The Cup's front page: a picture of a game in progress, and the kept set sent with the form. */

import { find } from "../lib/dom.js";
import { rememberedSettings } from "./remembered.js";
import { can, ring } from "./scene.js";

const cards = Array.from({ length: 52 }, (_, slot) => ({
  slot,
  angle: (slot * 360) / 52,
  hold: /** @type {const} */ ("firm"),
})).filter(({ slot }) => (slot * 7) % 11 > 2);

ring.show({ span: 48, breakable: true, cards }, null, false);
can.show({ cards: ["2S", "9H", "4C", "7D", "AS", "KH"], strain: 0.4, risk: 0 }, false);

find(".cup-ways").addEventListener("submit", () => {
  find("[name=kept]").setAttribute("value", JSON.stringify(rememberedSettings()));
});
