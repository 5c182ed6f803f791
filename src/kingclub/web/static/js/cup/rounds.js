/** Rhyme, Categories and Drive: a word goes round the table until somebody slips. */

import { openDialog } from "../lib/dialog.js";
import { find, html, icon } from "../lib/dom.js";
import { entry, say } from "../lib/words.js";
import { button, catalogue, nameTag, nextPrompt, playerGrid, row } from "./parts.js";

/** @import { TaskParts, TaskScreen } from "./tasks.js" */
/** @import { Party } from "./context.js" */
/** @import { TaskView, View } from "./types.js" */

/** @param {Party} party */
export function dropButton(party) {
  return button("drop", say("cup.table.drop"), () => party.send("close"), { class: "quiet" });
}

/**
 * @param {string} label
 * @param {number} maxlength
 * @param {() => unknown} submit
 */
export function ideaField(label, maxlength, submit) {
  const input = html("input", { name: "idea", maxlength, autocomplete: "off" });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    submit();
  };
  return html("form", { class: "idea", onsubmit }, html("label", { class: "field" }, label, input));
}

/**
 * Fills the field, for anyone who can think of nothing.
 * @param {string} list In `cup_prompts`.
 */
export function ideaButton(list) {
  const suggest = () => (ideaInput().value = [nextPrompt(list)].flat()[0]);
  return button("idea", [icon("hint"), say("cup.task.idea")], suggest, { "data-repeats": true });
}

export function typedIdea() {
  return ideaInput().value;
}

function ideaInput() {
  return /** @type {HTMLInputElement} */ (find("[name=idea]"));
}

let passes = Promise.resolve(true);
let passesUnanswered = 0;

/**
 * A round goes faster than the network, so each tap waits for the answer to the one before it.
 * @param {Party} party
 * @param {boolean} [back]
 */
async function pass(party, back = false) {
  const earlier = passesUnanswered++ ? passes : Promise.resolve(true);
  passes = earlier.then((isDone) => isDone && party.send("pass", { back }));
  await passes;
  passesUnanswered--;
}

/** @type {TaskScreen} */
export function roundParts(party, turn, task, acting) {
  const game = turn.action?.name ?? "";
  if (!task.under_way) return acting ? openingParts(party, task, game) : {};
  const { names } = party.view;
  const hints = entry(`cup_prompts.${game}`)
    .find((/** @type {string[]} */ prompt) => Array.isArray(prompt) && prompt[0] === task.topic)
    ?.slice(1);
  const blame = () => party.send("name", { player: task.speaker });
  /**
   * @param {string} key
   * @param {number} to
   */
  const steer = (key, to) =>
    button(
      key,
      [
        say(`cup.task.${key}`),
        html("small", { class: "name-tag" }, say("cup.task.to", { name: names[to] })),
      ],
      () => pass(party, key === "screech"),
      { class: "large primary stacked", "data-repeats": true },
    );
  const onward =
    game === "drive"
      ? row(steer("screech", task.behind), steer("vroom", task.ahead))
      : button("pass", say(`cup.task.good.${game}`), () => pass(party), {
          class: "large primary",
          "data-repeats": true,
        });
  return {
    detail: [
      task.topic && html("p", { class: "topic" }, task.topic),
      html("p", { class: "speaker" }, nameTag(party.view, task.speaker)),
      task.passes > 0 &&
        html("p", { class: "aside" }, say("cup.task.streak", { count: task.passes })),
    ],
    extras: [
      hints && hintButton(hints, task.passes),
      acting &&
        button("other-loser", say("cup.task.other_loser"), () => openBlame(party, task), {
          class: "quiet",
        }),
    ],
    controls: [onward, button("stuck", say(`cup.task.stuck.${game}`), blame, { class: "large" })],
  };
}

/**
 * @param {Party} party
 * @param {TaskView} task
 * @param {string} game
 * @returns {TaskParts}
 */
function openingParts(party, task, game) {
  const begin = (direction = 1) => party.send("begin", { topic: typedIdea(), direction });
  const label = say(`cup.task.topic.${game}`);
  const form = ideaField(label, catalogue.limits.topic, () => game === "drive" || begin());
  return {
    detail: [form, html("p", { class: "aside" }, say("cup.task.aloud"))],
    extras: [ideaButton(game), dropButton(party)],
    controls:
      game === "drive"
        ? directionButtons(party.view, task, begin)
        : button("go", say("cup.task.begin"), () => begin(), { class: "large primary" }),
  };
}

/**
 * One for each of the drawer's neighbours.
 * @param {View} view
 * @param {TaskView} task Not yet under way.
 * @param {(direction: number) => unknown} begin
 */
export function directionButtons(view, task, begin) {
  /**
   * @param {string} way
   * @param {number} neighbour
   * @param {number} direction
   */
  const towards = (way, neighbour, direction) =>
    button(
      way,
      [nameTag(view, neighbour), html("small", {}, say(`cup.task.${way}`))],
      () => begin(direction),
      {
        class: "primary stacked",
      },
    );
  return row(towards("clockwise", task.ahead, 1), towards("anticlockwise", task.behind, -1));
}

/**
 * @param {string[]} hints
 * @param {number} first
 */
function hintButton(hints, first) {
  let index = first;
  const label = html("span", { "aria-live": "polite" }, say("cup.task.hint"));
  const reveal = () => (label.textContent = hints[index++ % hints.length]);
  return button("hint", [icon("hint"), label], reveal, { "data-repeats": true });
}

/**
 * For a round that was played faster than the phone could follow.
 * @param {Party} party
 * @param {TaskView} task
 */
function openBlame(party, task) {
  const grid = playerGrid(party.view, task.order, (player) => {
    dialog.close();
    party.send("name", { player });
  });
  const dialog = openDialog(say("cup.task.blame"), grid);
}
