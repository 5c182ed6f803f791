/** Waterfall: a question settles its direction, and the chain shows who may stop. */

import { say } from "../lib/words.js";
import { classMap, html, nothing } from "../vendor/lit.js";
import { button, nameTag } from "./parts.js";
import { nextPrompt, shownFor } from "./prompts.js";
import { directionButtons, dropButton, pass, speakerBanner } from "./task-controls.js";

/** @import { TaskScreen } from "./tasks.js" */

/** @type {TaskScreen} */
export function waterfallParts(party, turn, task, acting) {
  if (!task.under_way) return quizParts(party, turn, task, acting);
  const chain = task.order.map(
    (player) =>
      html`<li
        class=${classMap({ stopped: task.marked.includes(player) })}
        aria-current=${player === task.speaker ? "step" : nothing}
      >
        ${nameTag(party.view, player)}
      </li>`,
  );
  const way = say(`cup.task.${task.direction > 0 ? "clockwise" : "anticlockwise"}`);
  // After the last of the chain the button gives way to another, which no tap must reach.
  const options = { look: "large primary", repeats: task.ahead !== turn.player };
  return {
    detail: html`<p class="aside">${way}. ${say("cup.task.may_stop")}</p>
      ${speakerBanner(party.view, task)}
      <ol class="chain">
        ${chain}
      </ol>`,
    controls: {
      left: button("all-stopped", say("cup.task.all_stopped"), () => party.send("close")),
      main: button("pass", say("cup.task.stopped"), () => pass(party), options),
    },
  };
}

/** @type {TaskScreen} */
function quizParts(party, turn, task, acting) {
  if (!acting) return {};
  const shown = shownFor(turn);
  const [question, answer] = (shown.prompt ??= nextPrompt("waterfall"));
  const change = (/** @type {object} */ changes) => () => {
    Object.assign(shown, changes);
    party.redraw();
  };
  return {
    detail: html`<h3>${say("cup.task.ask")}</h3>
      <p class="topic" aria-live="polite">${question}</p>
      <div class="row">
        ${button("answer", shown.reveals ? answer : say("cup.task.answer"), change({ reveals: 1 }))}
        ${button("question", say("cup.task.another_question"), change({ prompt: null, reveals: 0 }))}
      </div>`,
    extras: dropButton(party),
    controls: {
      note: html`<p class="note">${say("cup.task.first_right")}</p>`,
      ...directionButtons(party.view, task, (direction) => party.send("begin", { direction })),
    },
  };
}
