/** Never have I ever, with everybody's fingers counted. */

import { html, icon, svg } from "../lib/dom.js";
import { say } from "../lib/words.js";
import { button, nameTag, nextPrompt } from "./parts.js";
import { dropButton } from "./rounds.js";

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
  const { you } = party.view;
  /** @param {number} player */
  const ownUp = (player) =>
    party.send("own_up", { player, statement: task.passes, has: !task.marked.includes(player) });
  const pressed = (/** @type {number} */ player) => String(task.marked.includes(player));
  const hands = task.order.map((player, index) => {
    const fingers = task.fingers[index] - Number(task.marked.includes(player));
    return button(
      `hand-${player}`,
      [hand(fingers), nameTag(party.view, player)],
      () => ownUp(player),
      {
        class: "hand",
        "aria-pressed": pressed(player),
        disabled: player === task.speaker || !(acting || player === you.player),
      },
    );
  });
  const idea = html("p", { class: "topic", "aria-live": "polite" }, say("cup.task.statement"));
  const suggest = () => (idea.textContent = say("cup.task.never", { deed: nextPrompt("never") }));
  const me = you.player;
  return {
    detail: [
      html("p", { class: "speaker" }, nameTag(party.view, task.speaker)),
      idea,
      acting && html("p", { class: "aside" }, say("cup.task.who_has")),
      html("div", { class: "player-grid" }, hands),
    ],
    extras: acting && [
      button("idea", [icon("hint"), say("cup.task.idea")], suggest),
      dropButton(party),
    ],
    controls: button("go", say("cup.task.count_fingers"), () => party.send("pass"), {
      class: "large primary",
    }),
    forOthers:
      me !== null &&
      button("own-up", say("cup.task.i_have"), () => ownUp(me), {
        class: "large",
        "aria-pressed": pressed(me),
      }),
  };
}

/** @param {number} count Of fingers still up. */
function hand(count) {
  const lines = FINGERS.map(([root, tip, folded], index) => {
    return `M${root}L${index >= FINGERS.length - count ? tip : folded}`;
  });
  const shape = `${lines.join("")}M10 19v6q1 4 6.5 4t6.5-4v-6zM13 23h7v3h-7z`;
  return svg(
    "svg",
    { viewBox: "-1 0 31 32", role: "img", "aria-label": say("cup.task.fingers", { count }) },
    svg("path", { class: "hand-edge", d: shape }),
    svg("path", { class: "hand-skin", d: shape }),
    svg("text", { x: 16.5, y: 28 }, count),
  );
}
