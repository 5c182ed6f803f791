/** What each action puts in the panel. */

import { html } from "../lib/dom.js";
import { say } from "../lib/words.js";
import { neverParts } from "./never.js";
import { button, catalogue, playerGrid } from "./parts.js";
import { dropButton, ideaButton, ideaField, roundParts, typedIdea } from "./rounds.js";
import { waterfallParts } from "./waterfall.js";

/** @import { Child, Leaf } from "../lib/dom.js" */
/** @import { Party } from "./context.js" */
/** @import { TaskView, TurnView } from "./types.js" */

/**
 * @typedef {object} TaskParts
 * @property {Child} [detail] Under the card, on every phone.
 * @property {Child} [extras] Lesser buttons, which stay in sight when the sheet scrolls.
 * @property {Child} [controls] For whoever is acting.
 * @property {Leaf} [forOthers] For the rest.
 */

/** @typedef {(party: Party, turn: TurnView, task: TaskView, acting: boolean) => TaskParts} TaskScreen */

/** @type {TaskScreen} */
export function taskParts(party, turn, task, acting) {
  const screens = {
    choose: namingParts,
    blame: namingParts,
    race: () => ({}),
    round: roundParts,
    never: neverParts,
    waterfall: waterfallParts,
    rule: ruleParts,
  };
  return screens[task.kind](party, turn, task, acting);
}

/** @type {TaskScreen} */
function namingParts(party, turn, task, acting) {
  /** @type {Record<string, string>} */
  const questions = { date: "date", newest_date: "date", floor: "slowest", heaven: "slowest" };
  const question = questions[turn.action?.name ?? ""] ?? task.kind;
  const candidates = task.order.slice(task.kind === "choose" ? 1 : 0);
  return {
    detail: acting && [
      html("h3", {}, say(`cup.task.${question}`)),
      playerGrid(party.view, candidates, (player) => party.send("name", { player })),
    ],
    extras: acting && dropButton(party),
  };
}

/** @type {TaskScreen} */
function ruleParts(party, turn, task, acting) {
  if (!acting) return {};
  const write = () => party.send("write", { text: typedIdea() });
  const form = ideaField(say("cup.task.rule"), catalogue.limits.text, write);
  return {
    detail: form,
    extras: [ideaButton("rules"), dropButton(party)],
    controls: button("go", say("cup.task.make_rule"), write, { class: "large primary" }),
  };
}
