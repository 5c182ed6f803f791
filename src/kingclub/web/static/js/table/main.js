/** The table's page. Views queue up as they come, and are shown one by one at a human pace. */

import { keepAwake } from "../lib/awake.js";
import { Connection } from "../lib/connection.js";
import { find } from "../lib/dom.js";
import { toast } from "../lib/notices.js";
import { say } from "../lib/words.js";
import { followCompany } from "./company.js";
import { UrgentUpdates } from "./urgent.js";
import { listenToKeys } from "./keyboard.js";
import { pause, skipPause } from "./motion.js";
import { followMutes, isMuted } from "./muting.js";
import { followNames } from "./naming.js";
import { Scene } from "./scene.js";
import { isOn } from "./settings.js";
import { showOwnCard, transition } from "./transitions.js";

/** @import { View } from "./types.js" */

/** Further behind than this, the page jumps to the present. */
const LONGEST_QUEUE = 24;
const BEFORE_A_FORCED_CARD_MS = 600;
/** Refusals that the fresh view explains better than words. */
const SILENT_REFUSALS = ["play.not_now"];

const table = find("#table");
/** @type {View[]} */
const queue = [];
/** @type {View | null} */
let shown = null;
let isShowing = false;
let isCardInFlight = false;
let unanswered = 0;

/** @type {Connection<View>} */
const connection = new Connection(table.dataset.table ?? "", {
  onView: (view) => {
    queue.push(urgent.receive(view));
    catchUp();
  },
  onReaction: async (seat, reaction) => {
    if (shown && !(await isMuted(shown, seat)))
      scene.chatter.speak(shown, seat, say(`table.reaction.${reaction}`));
  },
  onRefusal: (message, reason) => SILENT_REFUSALS.includes(reason) || toast(message),
});

/** @type {import("../lib/connection.js").Send} */
const send = async (command) => {
  unanswered += 1;
  markBusy();
  const isDone = await connection.send(command);
  unanswered -= 1;
  markBusy();
  return isDone;
};

const urgent = new UrgentUpdates({ now: () => connection.now(), send, hurry });

const scene = new Scene({
  send,
  play,
  react: (reaction) => connection.react(reaction),
  refresh,
});

table.addEventListener(
  "click",
  ({ target }) => {
    if (target instanceof Element && !target.closest("#tools, #banner")) skipPause();
  },
  true,
);
listenToKeys();
keepAwake();

/** @param {string} card */
async function play(card) {
  if (!shown?.legal.includes(card) || queue.length > 0 || isCardInFlight) return;
  isCardInFlight = true;
  showOwnCard(scene, shown, card);
  const isPlayed = await send({ type: "move", move: card });
  isCardInFlight = false;
  // Not every refusal is followed by a view, and the card must come back to the hand.
  if (!isPlayed) refresh();
}

/** Jumps to the present, for a player whose clock is running. */
function hurry() {
  queue.splice(0, queue.length - 1);
  skipPause();
}

function refresh() {
  if (!shown || isShowing || isCardInFlight) return;
  queue.push(shown);
  catchUp();
}

/** The table is busy while what it shows is about to change. */
function markBusy() {
  table.toggleAttribute("data-busy", isShowing || unanswered > 0);
}

async function catchUp() {
  if (isShowing) return;
  isShowing = true;
  markBusy();
  try {
    while (queue.length > 0) {
      if (queue.length > LONGEST_QUEUE) queue.splice(0, queue.length - 1);
      const view = /** @type {View} */ (queue.shift());
      const before = shown;
      shown = view;
      followCompany(view, () => (isShowing ? scene.chatter.redraw() : refresh()));
      followMutes(view);
      followNames(view);
      await transition(scene, before, view);
      if (queue.length === 0) await answerAutomatically(view);
    }
  } finally {
    isShowing = false;
    markBusy();
  }
}

/**
 * What the page does for the player: moving on from the draw, and playing a forced card.
 * @param {View} view
 */
async function answerAutomatically(view) {
  const { stage, you, legal, board } = view;
  if (stage === "draw" && you !== null && !view.seats[you].ready) {
    if (!view.may.includes("confirm")) send({ type: "ready", deals_done: 0 });
  } else if (isOn("autoplay") && board?.phase === "play" && legal.length === 1 && !view.undo) {
    await pause(BEFORE_A_FORCED_CARD_MS);
    play(legal[0]);
  }
}
