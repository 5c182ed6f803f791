/** What each action puts in the panel. */

import { say } from "../lib/words.js";
import { html } from "../vendor/lit.js";
import { neverParts } from "./never.js";
import { button, catalogue, playerGrid } from "./parts.js";
import { roundParts } from "./rounds.js";
import { dropButton, ideaButton, ideaField, typedIdea } from "./task-controls.js";
import { waterfallParts } from "./waterfall.js";

/** @import { Party } from "./context.js" */
/** @import { PanelParts } from "./panel.js" */
/** @import { TaskView, TurnView } from "./types.js" */

/** @typedef {(party: Party, turn: TurnView, task: TaskView, acting: boolean) => PanelParts} TaskScreen */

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
  if (!acting) return {};
  /** @type {Record<string, string>} */
  const questions = { date: "date", newest_date: "date", floor: "slowest", heaven: "slowest" };
  const question = questions[turn.action?.name ?? ""] ?? task.kind;
  const candidates = task.order.slice(task.kind === "choose" ? 1 : 0);
  return {
    detail: html`<h3>${say(`cup.task.${question}`)}</h3>
      ${playerGrid(party.view, candidates, (player) => party.send("name", { player }))}`,
    extras: dropButton(party),
  };
}

/** @type {TaskScreen} */
function ruleParts(party, turn, task, acting) {
  if (!acting) return {};
  const write = () => party.send("write", { text: typedIdea() });
  return {
    detail: ideaField(turn, say("cup.task.rule"), catalogue.limits.text, write),
    extras: [ideaButton("rules"), dropButton(party)],
    controls: { main: button("go", say("cup.task.make_rule"), write, { look: "large primary" }) },
  };
}
