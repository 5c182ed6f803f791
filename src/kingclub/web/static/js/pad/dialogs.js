/** The link for the others, and mending the names. Their markup is in the page's templates. */

import { openDialog } from "../lib/dialog.js";
import { find } from "../lib/dom.js";
import { say } from "../lib/words.js";
import { SEATS } from "./parts.js";

/** @param {"share" | "players"} name */
function open(name) {
  const template = /** @type {HTMLTemplateElement} */ (find(`#${name}-content`));
  return openDialog(say(`pad.tools.${name}`), document.importNode(template.content, true));
}

export function showShare() {
  open("share");
}

/**
 * @param {import("./types.js").View} view
 * @param {(command: object) => Promise<boolean>} send
 */
export function showPlayers(view, send) {
  const dialog = open("players");
  const form = /** @type {HTMLFormElement} */ (find("form", dialog));
  const fields = SEATS.map((seat) => form[`name${seat}`]);
  fields.forEach((field, seat) => (field.value = view.names[seat]));
  form.first_dealer.value = view.deals[0].dealer;
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const names = fields.map(({ value }) => value);
    const first_dealer = Number(form.first_dealer.value);
    if (await send({ type: "players", names, first_dealer })) dialog.close();
  });
}
