/** Waterfall: a question settles its direction, and the chain shows who may stop. */

import { html } from "../lib/dom.js";
import { say } from "../lib/words.js";
import { button, nameTag, nextPrompt, row } from "./parts.js";
import { directionButtons, dropButton } from "./rounds.js";

/** @import { TaskScreen } from "./tasks.js" */

/** @type {TaskScreen} */
export function waterfallParts(party, turn, task, acting) {
  if (!task.under_way) {
    return {
      detail: acting && [html("h3", {}, say("cup.task.ask")), ...quiz()],
      extras: acting && dropButton(party),
      controls: [
        html("p", { class: "note" }, say("cup.task.first_right")),
        directionButtons(party.view, task, (direction) => party.send("begin", { direction })),
      ],
    };
  }
  const chain = task.order.map((player) =>
    html(
      "li",
      {
        class: task.marked.includes(player) && "stopped",
        "aria-current": player === task.speaker && "step",
      },
      nameTag(party.view, player),
    ),
  );
  const way = say(`cup.task.${task.direction > 0 ? "clockwise" : "anticlockwise"}`);
  return {
    detail: [
      html("p", { class: "aside" }, `${way}. ${say("cup.task.may_stop")}`),
      html("p", { class: "speaker" }, nameTag(party.view, task.speaker)),
      html("ol", { class: "chain" }, chain),
    ],
    controls: row(
      button("all-stopped", say("cup.task.all_stopped"), () => party.send("close")),
      button("pass", say("cup.task.stopped"), () => party.send("pass"), { class: "large primary" }),
    ),
  };
}

function quiz() {
  const question = html("p", { class: "topic", "aria-live": "polite" });
  const reveal = button("answer", null, () => (reveal.textContent = answer));
  let answer = "";
  const ask = () => {
    [question.textContent, answer] = nextPrompt("waterfall");
    reveal.textContent = say("cup.task.answer");
  };
  ask();
  return [question, row(reveal, button("question", say("cup.task.another_question"), ask))];
}
