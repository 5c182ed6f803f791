/** Mending the names, the seating and the first dealer. The server says what that would change. */

import { request } from "../coach/requests.js";
import { find } from "../lib/dom.js";
import { toast } from "../lib/notices.js";
import { say } from "../lib/words.js";
import { html, render } from "../vendor/lit.js";
import { ask, changesTable, openTemplate } from "./dialogs.js";

/** @import { SeatingOption, SeatingPreview, View } from "./types.js" */

/**
 * @param {string} tableId
 * @param {View} view
 * @param {(command: object) => Promise<boolean>} send
 */
export function showPlayers(tableId, view, send) {
  const dialog = openTemplate("players");
  dialog.classList.add("pad-dialog");
  const form = /** @type {HTMLFormElement} */ (find("form", dialog));
  /** @type {HTMLInputElement[]} */
  const fields = view.names.map((_, seat) => form[`name${seat}`]);
  fields.forEach((field, seat) => (field.value = view.names[seat]));
  form.first_dealer.value = view.deals[0].dealer;

  // The first dealer's mark follows that name to another seat.
  let dealerName = view.names[view.deals[0].dealer];
  form.addEventListener("input", ({ target }) => {
    const marked = fields[Number(form.first_dealer.value)];
    if (!fields.some((field) => field === target)) dealerName = marked.value;
    const seats = fields.flatMap(({ value }, seat) => (sameName(value, dealerName) ? seat : []));
    if (seats.length === 1) form.first_dealer.value = seats[0];
  });

  async function save() {
    const names = fields.map(({ value }) => value);
    const first_dealer = Number(form.first_dealer.value);
    const typed = fields.map(({ name, value }) => [name, value]);
    const query = new URLSearchParams([...typed, ["first_dealer", String(first_dealer)]]);
    /** @type {SeatingPreview} */
    const preview = await (await request("GET", `/pad/${tableId}/seating?${query}`)).json();
    const { options, must_ask, revision } = preview;
    if (options.every(({ problem }) => problem)) return toast(String(options[0].problem));
    const chosen = must_ask ? await chooseSeating(options, view.unit) : options[0];
    if (!chosen) return;
    const { from_seats } = chosen;
    if (await send({ type: "players", names, first_dealer, from_seats, revision })) dialog.close();
  }

  let isSaving = false;
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (isSaving) return;
    isSaving = true;
    await save().catch((error) => toast(error.message));
    isSaving = false;
  });
}

/**
 * @param {string} one
 * @param {string} other
 */
function sameName(one, other) {
  return one.trim().localeCompare(other.trim(), undefined, { sensitivity: "accent" }) === 0;
}

/**
 * @param {SeatingOption[]} options
 * @param {string} unit
 */
async function chooseSeating(options, unit) {
  let [chosen] = options;
  const outcome = Object.assign(document.createElement("div"), { ariaLive: "polite" });
  /** @param {SeatingOption} option */
  const show = (option) => {
    chosen = option;
    const { problem, changes } = option;
    render(
      problem ? html`<p class="complaint">${problem}</p>` : changesTable(changes, unit),
      outcome,
    );
  };
  const choices = options.map(
    (option) =>
      html`<label class="choice">
        <input
          type="radio"
          name="way"
          ?checked=${option === chosen}
          @change=${() => show(option)}
        />
        ${say(option.keeps_columns ? "pad.seating.stay" : "pad.seating.follow")}
      </label>`,
  );
  show(chosen);
  const content = options.length > 1 ? html`${choices}${outcome}` : outcome;
  const answer = await ask(say("pad.seating.title"), content, [say("pad.seating.yes")]);
  return answer === null ? null : chosen;
}
