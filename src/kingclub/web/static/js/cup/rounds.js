/** Rhyme, Categories and Drive: a word goes round the table until somebody slips. */

import { openDialog } from "../lib/dialog.js";
import { icon } from "../lib/pictures.js";
import { entry, say } from "../lib/words.js";
import { html, nothing } from "../vendor/lit.js";
import { button, catalogue, playerGrid } from "./parts.js";
import { shownFor } from "./prompts.js";
import {
  directionButtons,
  dropButton,
  ideaButton,
  ideaField,
  pass,
  speakerBanner,
  typedIdea,
} from "./task-controls.js";

/** @import { Party } from "./context.js" */
/** @import { Controls, PanelParts } from "./panel.js" */
/** @import { TaskScreen } from "./tasks.js" */
/** @import { TaskView, TurnView } from "./types.js" */

/** @type {TaskScreen} */
export function roundParts(party, turn, task, acting) {
  const action = turn.action?.name ?? "";
  if (!task.under_way) return acting ? topicParts(party, turn, task, action) : {};
  const blame = () => party.send("name", { player: task.speaker });
  const streak = say("cup.task.streak", { count: task.passes });
  return {
    detail: [
      task.topic ? html`<p class="topic">${task.topic}</p>` : nothing,
      speakerBanner(party.view, task),
      task.passes ? html`<p class="aside">${streak}</p>` : nothing,
    ],
    extras: [hintButton(party, turn, task, action), acting ? blameButton(party, task) : nothing],
    controls: {
      ...passButtons(party, task, action),
      below: button("stuck", say(`cup.task.stuck.${action}`), blame, { look: "large" }),
    },
  };
}

/**
 * @param {Party} party
 * @param {TurnView} turn
 * @param {TaskView} task
 * @param {string} action
 * @returns {PanelParts}
 */
function topicParts(party, turn, task, action) {
  const begin = (direction = 1) => party.send("begin", { topic: typedIdea(), direction });
  const label = say(`cup.task.topic.${action}`);
  const form = ideaField(turn, label, catalogue.limits.topic, () => action === "drive" || begin());
  const go = button("go", say("cup.task.begin"), () => begin(), { look: "large primary" });
  return {
    detail: html`${form}
      <p class="aside">${say("cup.task.aloud")}</p>`,
    extras: [ideaButton(action), dropButton(party)],
    controls: action === "drive" ? directionButtons(party.view, task, begin) : { main: go },
  };
}

/**
 * @param {Party} party
 * @param {TaskView} task
 * @param {string} action
 * @returns {Controls}
 */
function passButtons(party, task, action) {
  const options = { look: "large primary stacked", repeats: true };
  if (action !== "drive") {
    return { main: button("pass", say(`cup.task.good.${action}`), () => pass(party), options) };
  }
  /**
   * @param {string} key
   * @param {number} to
   */
  const steer = (key, to) => {
    const whither = say("cup.task.to", { name: party.view.names[to] });
    const label = html`${say(`cup.task.${key}`)} <small class="name-tag">${whither}</small>`;
    return button(key, label, () => pass(party, key === "screech"), options);
  };
  return { left: steer("screech", task.behind), main: steer("vroom", task.ahead) };
}

/**
 * Only a built-in topic has hints.
 * @param {Party} party
 * @param {TurnView} turn
 * @param {TaskView} task
 * @param {string} action
 */
function hintButton(party, turn, task, action) {
  const hints = entry(`cup_prompts.${action}`)
    .find((/** @type {string[]} */ prompt) => Array.isArray(prompt) && prompt[0] === task.topic)
    ?.slice(1);
  if (!hints) return nothing;
  const shown = shownFor(turn);
  const reveal = () => {
    shown.reveals++;
    party.redraw();
  };
  const hint = shown.reveals && hints[(task.passes + shown.reveals - 1) % hints.length];
  const label = html`${icon("hint")}<span aria-live="polite"
      >${hint || say("cup.task.hint")}</span
    >`;
  return button("hint", label, reveal, { repeats: true });
}

/**
 * For a round that was played faster than the phone could follow.
 * @param {Party} party
 * @param {TaskView} task
 */
function blameButton(party, task) {
  const open = () => {
    const grid = playerGrid(party.view, task.order, (player) => {
      dialog.close();
      party.send("name", { player });
    });
    const dialog = openDialog(say("cup.task.blame"), grid);
  };
  return button("other-loser", say("cup.task.other_loser"), open, { look: "quiet" });
}
