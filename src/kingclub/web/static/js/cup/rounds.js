/** Rhyme, Categories and Drive: a word goes round the table until somebody slips. */

import { openDialog } from "../lib/dialog.js";
import { find, html, icon } from "../lib/dom.js";
import { entry, say } from "../lib/words.js";
import { button, catalogue, nameTag, nextPrompt, playerGrid, row } from "./parts.js";

/** @import { TaskParts, TaskScreen } from "./tasks.js" */
/** @import { Party, Task, View } from "./types.js" */

/** @param {Party} party */
export function dropButton(party) {
  return button("drop", say("cup.table.drop"), () => party.send("close"), { class: "quiet" });
}

/**
 * A line to type in, with a button for anyone who can think of nothing.
 * @param {string} label
 * @param {string} list In `cup_prompts`.
 * @param {number} maxlength
 * @param {() => unknown} submit
 */
export function ideaField(label, list, maxlength, submit) {
  const input = html("input", { name: "idea", maxlength, autocomplete: "off" });
  const suggest = () => (input.value = [nextPrompt(list)].flat()[0]);
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    submit();
  };
  return html(
    "form",
    { class: "idea", onsubmit },
    html("label", { class: "field" }, label, input),
    button("idea", [icon("hint"), say("cup.task.idea")], suggest),
  );
}

/** Read from the page, since the field and its button are redrawn separately. */
export function typedIdea() {
  return /** @type {HTMLInputElement} */ (find("[name=idea]")).value;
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
      () => party.send("pass", { back: key === "screech" }),
      { class: "large primary stacked" },
    );
  const onward =
    game === "drive"
      ? row(steer("screech", task.behind), steer("vroom", task.ahead))
      : button("pass", say(`cup.task.good.${game}`), () => party.send("pass"), {
          class: "large primary",
        });
  return {
    detail: [
      task.topic && html("p", { class: "topic" }, task.topic),
      html("p", { class: "speaker" }, nameTag(party.view, task.speaker)),
      task.passes > 0 &&
        html("p", { class: "aside" }, say("cup.task.streak", { count: task.passes })),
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
 * @param {Task} task
 * @param {string} game
 * @returns {TaskParts}
 */
function openingParts(party, task, game) {
  const begin = (direction = 1) => party.send("begin", { topic: typedIdea(), direction });
  const label = say(`cup.task.topic.${game}`);
  const form = ideaField(label, game, catalogue.limits.topic, () => game === "drive" || begin());
  return {
    detail: [form, html("p", { class: "aside" }, say("cup.task.aloud")), dropButton(party)],
    controls:
      game === "drive"
        ? directionButtons(party.view, task, begin)
        : button("go", say("cup.task.begin"), () => begin(), { class: "large primary" }),
  };
}

/**
 * One for each of the drawer's neighbours.
 * @param {View} view
 * @param {Task} task Not yet under way.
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
  return button("hint", [icon("hint"), label], reveal);
}

/**
 * For a round that was played faster than the phone could follow.
 * @param {Party} party
 * @param {Task} task
 */
function openBlame(party, task) {
  const grid = playerGrid(party.view, task.order, (player) => {
    dialog.close();
    party.send("name", { player });
  });
  const dialog = openDialog(say("cup.task.blame"), grid);
}
