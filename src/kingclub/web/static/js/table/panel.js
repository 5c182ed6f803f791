/** The sheet of paper in the middle of the table, for whatever is not a card. */

import { find, html } from "../lib/dom.js";
import { preference, remember } from "../lib/preferences.js";
import { ignoreSecondTap, isSecondTap, swallow } from "../lib/taps.js";
import { say } from "../lib/words.js";
import { callPanel } from "./calls.js";
import { boardTitle, explanation } from "./contract.js";
import { gatheringPanel } from "./gathering.js";
import { redraw } from "./redraw.js";
import { isOn } from "./settings.js";
import { abandonedPanel, awaitedReaders, summaryPanel } from "./summary.js";

/** @typedef {import("./types.js").View} View */
/** @typedef {import("../lib/connection.js").Send} Send */
/** @typedef {import("../lib/dom.js").Child} Child */

const panel = find("#panel");

// The second press of a double tap must not land on whatever the first one brought up.
panel.addEventListener(
  "click",
  (click) => (isSecondTap(click) ? swallow(click) : ignoreSecondTap(click)),
  { capture: true },
);

/** @type {(isRead: boolean) => void} */
let endExplanation = () => {};
let isExplanationAside = false;

/**
 * @param {View} view
 * @param {Send} send
 */
export function drawPanel(view, send) {
  const { board, stage, seats, you } = view;
  const facts = [view.game_id, view.deal_number, board?.move_count, you, view.may];
  const names = seats.map(({ name, character }) => name ?? character);
  if (stage === "gathering") {
    show("gathering", [facts, seats, view.open_seats], () => gatheringPanel(view, send));
  } else if (stage === "abandoned") {
    show("summary", [stage, facts], () => abandonedPanel(view, send));
  } else if (board?.phase === "over") {
    show("summary", [facts, names, awaitedReaders(view)], () => summaryPanel(view, board, send));
  } else if (board && board.phase !== "play") {
    show("call", [facts, names], () =>
      callPanel(view, board, (move) => send({ type: "move", move })),
    );
  } else {
    hidePanel();
  }
}

export function hidePanel() {
  show("", null, () => null);
}

/**
 * Explains a contract that this browser has not met before, and waits until that is read.
 * @param {View} view
 */
export async function explainIfNew({ board, rules, you }) {
  if (!board?.contract || board.phase === "over" || you === null) return;
  if (isExplanationAside || !isOn("explain")) return;
  const { name, duties, down } = board.contract;
  const key = `explained.${[name, ...duties, ...(down ? ["down"] : [])].join("+")}`;
  if (preference(key, false)) return;
  const isRead = await new Promise((resolve) => {
    endExplanation = resolve;
    const onclick = () => resolve(true);
    const understood = { class: "button primary", "data-key": "understood", onclick };
    show("explanation", key, () => [
      html("h2", { id: "panel-title" }, boardTitle(board)),
      explanation(board, rules.unit),
      html("div", { class: "actions" }, html("button", understood, say("table.understood"))),
    ]);
  });
  if (isRead) remember(key, true);
}

/**
 * An explanation makes way for a vote or a running clock, and comes back afterwards.
 * @param {boolean} isAside
 */
export function setExplanationAside(isAside) {
  isExplanationAside = isAside;
  if (isAside) endExplanation(false);
}

/**
 * @param {string} kind
 * @param {unknown} facts
 * @param {() => Child} content
 */
function show(kind, facts, content) {
  panel.hidden = !kind;
  find("#table").dataset.panel = kind;
  const changed = redraw(panel, [kind, facts], content);
  const isBusyElsewhere =
    document.querySelector("dialog[open]") || panel.contains(document.activeElement);
  if (!changed || isBusyElsewhere || !panel.querySelector("button:enabled, a")) return;
  const primary = kind === "gathering" ? null : panel.querySelector(".primary");
  (primary instanceof HTMLElement ? primary : panel).focus({ preventScroll: true });
}
