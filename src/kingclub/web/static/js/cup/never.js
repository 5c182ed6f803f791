/** Never have I ever, with everybody's fingers counted. */

import { say } from "../lib/words.js";
import { html, nothing } from "../vendor/lit.js";
import { button, nameTag } from "./parts.js";
import { shownFor } from "./prompts.js";
import { dropButton, ideaButton, speakerBanner } from "./task-controls.js";

/** @import { TaskScreen } from "./tasks.js" */

// From the thumb, which goes down first, to the little finger: each one's root, tip and folded tip.
const FINGERS = [
  ["9 24", "2.5 17", "9 22"],
  ["10 19", "8.5 5", "10 15"],
  ["14.5 19", "14.5 3", "14.5 14.5"],
  ["19 19", "20.5 4.5", "19 15"],
  ["23 20", "26.5 9", "23 16.5"],
];

/** @type {TaskScreen} */
export function neverParts(party, turn, task, acting) {
  const me = party.view.you.player;
  const has = (/** @type {number} */ player) => task.marked.includes(player);
  /** @param {number} player */
  const ownUp = (player) =>
    party.send("own_up", { player, statement: task.passes, has: !has(player) });
  const hands = task.order.map((player, index) => {
    const label = [hand(task.fingers[index] - Number(has(player))), nameTag(party.view, player)];
    const disabled = player === task.speaker || !(acting || player === me);
    const options = { look: "hand", pressed: has(player), disabled };
    return button(`hand-${player}`, label, () => ownUp(player), options);
  });
  const shown = shownFor(turn);
  const suggest = (/** @type {string} */ deed) => {
    shown.prompt = say("cup.task.never", { deed });
    party.redraw();
  };
  const count = () => party.send("pass");
  return {
    detail: html`${speakerBanner(party.view, task)}
      <p class="topic" aria-live="polite">${shown.prompt ?? say("cup.task.statement")}</p>
      ${acting ? html`<p class="aside">${say("cup.task.who_has")}</p>` : nothing}
      <div class="player-grid">${hands}</div>`,
    extras: acting ? [ideaButton("never", suggest), dropButton(party)] : nothing,
    controls: {
      main: button("go", say("cup.task.count_fingers"), count, { look: "large primary" }),
    },
    forOthers:
      me === null
        ? null
        : button("own-up", say("cup.task.i_have"), () => ownUp(me), {
            look: "large",
            pressed: has(me),
          }),
  };
}

/** @param {number} count Of fingers still up. */
function hand(count) {
  const lines = FINGERS.map(([root, tip, folded], index) => {
    return `M${root}L${index >= FINGERS.length - count ? tip : folded}`;
  });
  const shape = `${lines.join("")}M10 19v6q1 4 6.5 4t6.5-4v-6zM13 23h7v3h-7z`;
  return html`<svg viewBox="-1 0 31 32" role="img" aria-label=${say("cup.task.fingers", { count })}>
    <path class="hand-edge" d=${shape} />
    <path class="hand-skin" d=${shape} />
    <text x="16.5" y="28">${count}</text>
  </svg>`;
}
