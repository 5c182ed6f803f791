/** Typing a name to join a party, or to add somebody to it. */

import { find } from "../lib/dom.js";
import { toast } from "../lib/notices.js";
import { say } from "../lib/words.js";
import { classMap, html } from "../vendor/lit.js";
import { ask } from "./dialogs.js";
import { catalogue } from "./parts.js";

/** @import { Party } from "./context.js" */

/**
 * @param {Party} party
 * @param {"join" | "add"} command
 */
export function nameForm(party, command) {
  const isOwn = command === "join";
  const label = say(`cup.players.${isOwn ? "your_name" : "name"}`);
  const onSubmit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    const form = /** @type {Element} */ (event.target);
    const field = /** @type {HTMLInputElement} */ (find("input", form));
    const typed = field.value;
    // Cleared at once, since the next name may be typed before the answer comes.
    field.value = "";
    field.focus();
    if (await enrol(party, command, typed)) showNewest(form.closest(".roster"));
    else field.value ||= typed;
  };
  return html`<form class="name-form row" data-command=${command} @submit=${onSubmit}>
    <input
      name="name"
      value=${isOwn ? find("main").dataset.member : ""}
      maxlength=${catalogue.limits.name}
      autocomplete="off"
      autocapitalize="words"
      aria-label=${label}
      placeholder=${label}
    />
    <button class=${classMap({ button: true, primary: isOwn })}>
      ${say(`cup.players.${command}`)}
    </button>
  </form>`;
}

/**
 * A name that the party knows may be a namesake's, so the server asks who it is.
 * @param {Party} party
 * @param {"join" | "add"} command
 * @param {string} name
 */
async function enrol(party, command, name) {
  let note = "";
  const isDone = await party.send(command, { name }, (message, reason) => {
    if (reason === "cup.refusal.known_name") note = message;
    else toast(message);
  });
  if (!note) return isDone;
  const isSame = await ask(`cup.players.same.${command}`, { note });
  return isSame && party.send(command, { name, returning: true });
}

/** @param {Element | null} roster Null once the form has left the page. */
function showNewest(roster) {
  roster?.querySelector(".players li:last-child")?.scrollIntoView({ block: "nearest" });
}
