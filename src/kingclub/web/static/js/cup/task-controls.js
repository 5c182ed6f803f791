/** The fields and buttons that several tasks use. */

import { find } from "../lib/dom.js";
import { icon } from "../lib/pictures.js";
import { say } from "../lib/words.js";
import { html, keyed } from "../vendor/lit.js";
import { button, nameTag } from "./parts.js";
import { nextPrompt } from "./prompts.js";

/** @import { Party } from "./context.js" */
/** @import { Controls } from "./panel.js" */
/** @import { TaskView, TurnView, View } from "./types.js" */

let lastPass = Promise.resolve(true);
let passesUnanswered = 0;

/**
 * A round goes faster than the network, so each tap waits for the answer to the one before it.
 * @param {Party} party
 * @param {boolean} [back]
 */
export async function pass(party, back = false) {
  const earlier = passesUnanswered++ ? lastPass : Promise.resolve(true);
  lastPass = earlier.then((isDone) => isDone && party.send("pass", { back }));
  await lastPass;
  passesUnanswered--;
}

/** @param {Party} party */
export function dropButton(party) {
  return button("drop", say("cup.table.drop"), () => party.send("close"), { look: "quiet" });
}

/**
 * A line to type in, which keeps its text for as long as the card is in play.
 * @param {TurnView} turn
 * @param {string} label
 * @param {number} maxlength
 * @param {() => unknown} submit
 */
export function ideaField({ card }, label, maxlength, submit) {
  const onSubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    submit();
  };
  return keyed(
    card,
    html`<form class="idea" @submit=${onSubmit}>
      <label class="field"
        >${label} <input name="idea" maxlength=${maxlength} autocomplete="off"
      /></label>
    </form>`,
  );
}

/**
 * For anyone who can think of nothing.
 * @param {string} list In `cup_prompts`.
 * @param {(idea: string) => unknown} [show] By default it fills the field.
 */
export function ideaButton(list, show = (idea) => (ideaInput().value = idea)) {
  const suggest = () => show([nextPrompt(list)].flat()[0]);
  return button("idea", [icon("hint"), say("cup.task.idea")], suggest, { repeats: true });
}

export function typedIdea() {
  return ideaInput().value;
}

function ideaInput() {
  return /** @type {HTMLInputElement} */ (find("[name=idea]"));
}

/**
 * One for each of the drawer's neighbours.
 * @param {View} view
 * @param {TaskView} task Not yet under way.
 * @param {(direction: number) => unknown} begin
 * @returns {Controls}
 */
export function directionButtons(view, task, begin) {
  /**
   * @param {string} way
   * @param {number} neighbour
   * @param {number} direction
   */
  const towards = (way, neighbour, direction) => {
    const label = html`${nameTag(view, neighbour)} <small>${say(`cup.task.${way}`)}</small>`;
    return button(way, label, () => begin(direction), { look: "primary stacked" });
  };
  return {
    main: towards("clockwise", task.ahead, 1),
    right: towards("anticlockwise", task.behind, -1),
  };
}

/**
 * @param {View} view
 * @param {TaskView} task
 */
export function speakerBanner(view, task) {
  return html`<p class="speaker">${nameTag(view, task.speaker)}</p>`;
}
