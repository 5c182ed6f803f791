/** The sheet of paper in the middle of the table, for whatever is not a card. */

import { find } from "../lib/dom.js";
import { preference, remember } from "../lib/preferences.js";
import { ignoreSecondTap, isSecondTap, swallow } from "../lib/taps.js";
import { say } from "../lib/words.js";
import { html, keyed, nothing, render } from "../vendor/lit.js";
import { callPanel } from "./calls.js";
import { boardTitle, explanation } from "./contract.js";
import { gatheringPanel } from "./gathering.js";
import { redealPanel } from "./redeal.js";
import { isOn } from "./settings.js";
import { abandonedPanel, summaryPanel } from "./summary.js";

/** @import { Send } from "../lib/connection.js" */
/** @import { View } from "./types.js" */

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
let shownQuestion = "";

/**
 * @param {View} view
 * @param {Send} send
 */
export function drawPanel(view, send) {
  const { board, stage } = view;
  const position = [stage, view.deals_dealt, board?.move_count, view.legal.length].join();
  if (stage === "gathering") {
    show("gathering", position, gatheringPanel(view, send));
  } else if (stage === "abandoned") {
    show("summary", position, abandonedPanel(view, send));
  } else if (board?.void) {
    show("summary", position, redealPanel(view, board, send));
  } else if (board?.phase === "over") {
    show("summary", position, summaryPanel(view, board, send));
  } else if (board && board.phase !== "play") {
    show(
      "call",
      position,
      callPanel(view, board, (move) => send({ type: "move", move })),
    );
  } else {
    hidePanel();
  }
}

export function hidePanel() {
  show("", "", nothing);
}

/**
 * Explains a contract that this browser has not met before, and waits until that is read.
 * @param {View} view
 */
export async function explainIfNew({ board, rules, you }) {
  if (!board?.contract || board.phase === "over" || you === null) return;
  if (isExplanationAside || !isOn("explain")) return;
  const { name, duties, auction } = board.contract;
  const ways = auction ? [auction.kind === "dealers" ? auction.down && "down" : auction.kind] : [];
  const key = `explained.${[name, ...duties, ...ways].filter(Boolean).join("+")}`;
  if (preference(key, false)) return;
  const content = html`<h2 id="panel-title">${boardTitle(board)}</h2>
    ${explanation(board.contract, rules.unit)}
    <div class="actions">
      <button class="button primary" data-key="understood" @click=${() => endExplanation(true)}>
        ${say("table.understood")}
      </button>
    </div>`;
  show("explanation", key, content);
  const isRead = await new Promise((resolve) => (endExplanation = resolve));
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
 * @param {string} question Names what is asked. A new one gets new buttons, and takes the focus.
 * @param {unknown} content
 */
function show(kind, question, content) {
  panel.hidden = !kind;
  find("#table").dataset.panel = kind;
  render(keyed(question, content), panel);
  if (question === shownQuestion) return;
  shownQuestion = question;
  if (document.querySelector("dialog[open]") || !panel.querySelector("button:enabled, a")) return;
  const primary = kind === "gathering" ? null : panel.querySelector(".primary");
  (primary instanceof HTMLElement ? primary : panel).focus({ preventScroll: true });
}
