/** The editor of the house rules: stakes, hazards, what each card does, and the dares. */

import { confirmed, openDialog } from "../lib/dialog.js";
import { fill, html } from "../lib/dom.js";
import { toast } from "../lib/notices.js";
import { entry, say } from "../lib/words.js";
import { rememberSettings } from "./remembered.js";
import { button, catalogue } from "./parts.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Party } from "./context.js" */
/** @import { ActionView, SettingsView } from "./types.js" */

const DARE_LISTS = /** @type {const} */ (["dares", "grand_forfeits"]);
const HAZARDS = /** @type {const} */ (["ring_breaks", "can_pops"]);

/** @param {Party} party */
export function openSettings(party) {
  const { settings } = party.view;
  const cards = html("div", {}, rankEditors(settings.actions));
  const complaint = html("p", { class: "complaint", role: "alert", hidden: true });
  const complain = (/** @type {string} */ message) => {
    complaint.textContent = message;
    complaint.hidden = false;
  };
  const onsubmit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    const edited = settingsFrom(new FormData(form));
    if (!(await party.send("house", { house: edited }, complain))) return;
    rememberSettings(edited);
    dialog.close();
    const wasEmptied = DARE_LISTS.some((list) => !form[list].value.trim());
    if (wasEmptied) toast(say("cup.settings.emptied"));
  };
  const fingers = Array.from({ length: catalogue.limits.fingers }, (_, below) => String(below + 1));
  const form = html(
    "form",
    { class: "settings", onsubmit },
    group(
      "stakes",
      choice("radio", "stakes", "forfeits", settings.stakes === "forfeits"),
      choice("radio", "stakes", "drinks", settings.stakes === "drinks"),
      choice("checkbox", "adults", "adults", settings.adults),
    ),
    group(
      "hazards",
      ...HAZARDS.map((hazard) => choice("checkbox", hazard, hazard, settings[hazard])),
    ),
    group(
      "cards",
      cards,
      button("classic", say("cup.settings.classic"), () => fill(cards, rankEditors({}))),
    ),
    field("fingers", menu("fingers", fingers, String(settings.fingers), String)),
    DARE_LISTS.map((list) => listEditor(list, settings[list])),
    html("p", { class: "aside" }, say("cup.settings.kept")),
    html(
      "footer",
      {},
      complaint,
      html("button", { class: "button primary large" }, say("cup.settings.save")),
    ),
  );
  const dialog = openDialog(say("cup.settings.title"), form);
  const typed = () => JSON.stringify([...new FormData(form)]);
  const untouched = typed();
  dialog.addEventListener("cancel", async (event) => {
    if (typed() === untouched) return;
    event.preventDefault();
    const [title, note, yes] = ["title", "note", "yes"].map((part) =>
      say(`cup.settings.unsaved.${part}`),
    );
    if (await confirmed(title, note, yes)) dialog.close();
  });
}

/**
 * @param {string} list
 * @param {string[]} lines Empty for the built-in ones.
 */
function listEditor(list, lines) {
  const note = html(
    "small",
    { class: "complaint", role: "status", hidden: true },
    say("cup.settings.emptied"),
  );
  const oninput = (/** @type {any} */ { target }) => (note.hidden = Boolean(target.value.trim()));
  const attributes = { name: list, rows: 6, maxlength: catalogue.limits.list, oninput };
  const area = html("textarea", attributes, lines.length ? lines.join("\n") : builtIn(list));
  return html("label", { class: "field" }, say(`cup.settings.${list}`), note, area);
}

/** @param {Record<string, ActionView>} actions A rank left out is shown as classic. */
function rankEditors(actions) {
  const { classic, swaps, limits, payers } = catalogue;
  return classic.map(([rank, usual]) => {
    const action = actions[rank] ?? { name: usual, title: "", text: "", payer: "nobody" };
    const offered = [...new Set([usual, swaps[rank] ?? usual, ...catalogue.actions])];
    const picker = menu(`name.${rank}`, offered, action.name, (name) => {
      const title = say(`cup.action.${name}.title`);
      return name === swaps[rank] ? say("cup.settings.usual", { name: title }) : title;
    });
    const payer = action.name === "custom" ? action.payer : "drawer";
    const own = html(
      "div",
      { class: "own" },
      field(
        "own_title",
        html("input", { name: `title.${rank}`, value: action.title, maxlength: limits.title }),
      ),
      field(
        "own_text",
        html("input", { name: `text.${rank}`, value: action.text, maxlength: limits.text }),
      ),
      field(
        "payer",
        menu(`payer.${rank}`, payers, payer, (each) => say(`cup.settings.payers.${each}`)),
      ),
    );
    const meaning = html("p", { class: "aside" });
    const explain = () => {
      own.hidden = picker.value !== "custom";
      meaning.textContent = say(`cup.action.${picker.value}.text`);
    };
    picker.addEventListener("change", explain);
    explain();
    const index = html("b", {}, say(`cards.index.${rank}`));
    return html("div", { class: "rank" }, html("label", {}, index, picker), meaning, own);
  });
}

/**
 * @param {FormData} form
 * @returns {SettingsView}
 */
function settingsFrom(form) {
  const typed = (/** @type {string} */ name) => String(form.get(name));
  /** @param {string} list Left as it was, it stays built in, and follows each phone's language. */
  const lines = (list) => {
    const text = typed(list).replaceAll("\r", "").trimEnd();
    return !text || text === builtIn(list) ? [] : text.split("\n");
  };
  const actions = catalogue.classic.map(([rank]) => [
    rank,
    Object.fromEntries(
      ["name", "title", "text", "payer"].map((part) => [part, typed(`${part}.${rank}`)]),
    ),
  ]);
  return {
    actions: Object.fromEntries(actions),
    stakes: typed("stakes") === "drinks" ? "drinks" : "forfeits",
    adults: form.has("adults"),
    ring_breaks: form.has("ring_breaks"),
    can_pops: form.has("can_pops"),
    fingers: Number(typed("fingers")),
    dares: lines("dares"),
    grand_forfeits: lines("grand_forfeits"),
  };
}

/** @param {string} list */
function builtIn(list) {
  return entry(`cup_prompts.${list}`).join("\n");
}

/**
 * @param {string} key
 * @param {Child[]} content
 */
function group(key, ...content) {
  return html("fieldset", {}, html("legend", {}, say(`cup.settings.${key}`)), ...content);
}

/**
 * @param {string} key
 * @param {Node} control
 */
function field(key, control) {
  return html("label", { class: "field" }, say(`cup.settings.${key}`), control);
}

/**
 * @param {string} type
 * @param {string} name
 * @param {string} value
 * @param {boolean} checked
 */
function choice(type, name, value, checked) {
  const input = html("input", { type, name, value, checked });
  return html("label", { class: "choice" }, input, say(`cup.settings.${value}`));
}

/**
 * @param {string} name
 * @param {string[]} values
 * @param {string} chosen
 * @param {(value: string) => string} label
 */
function menu(name, values, chosen, label) {
  const options = values.map((value) =>
    html("option", { value, selected: value === chosen }, label(value)),
  );
  return html("select", { name }, options);
}
