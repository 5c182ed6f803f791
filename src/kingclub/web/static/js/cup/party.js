/** The page of a party: it takes each view, plays the step that led to it, and draws it. */

import { keepAwake } from "../lib/awake.js";
import { Connection } from "../lib/connection.js";
import { find } from "../lib/dom.js";
import { toast } from "../lib/notices.js";
import { drawBoard } from "./board.js";
import { drawClaimDialog } from "./claims.js";
import { tellNotice } from "./notices.js";
import { rememberPlayers } from "./remembered.js";
import { drawLobby } from "./lobby.js";
import { drawPanel } from "./panel.js";
import { drawPlayersDialog, openPlayers } from "./roster.js";
import { drawRaces } from "./races.js";
import { drawStage, playStep, watchRing } from "./stage.js";

/** @import { Party } from "./context.js" */
/** @import { View } from "./types.js" */

/** @type {Party | null} */
let party = null;
/** @type {View} */
let latest;
let isPlayingStep = false;
/** @type {{message: string, reason: string} | null} The reason for the answer that comes next. */
let refusal = null;

/** @type {Connection<View>} */
const connection = new Connection(find("main").dataset.table ?? "", {
  onView,
  onRefusal: (message, reason) => (refusal = { message, reason }),
});

/** @type {Party["send"]} */
async function send(type, fields, onRefusal = toast) {
  if (await connection.send({ type, ...fields })) return true;
  const { message, reason } = refusal ?? {};
  refusal = null;
  // Being a moment late for a race is shown by the race itself.
  if (message && reason !== "cup.refusal.too_late") onRefusal(message, reason);
  return false;
}

/** @param {View} view */
async function onView(view) {
  const previous = latest;
  latest = view;
  if (!party) return begin(view);
  tellNotice(previous, view);
  drawRaces(party, view);
  if (isPlayingStep) return;
  const step = playStep(party.view, view);
  if (step) {
    find("#panel").inert = find("#tools").inert = isPlayingStep = true;
    await step;
    find("#panel").inert = find("#tools").inert = isPlayingStep = false;
  }
  party.view = latest;
  party.redraw();
}

/** @param {View} view */
function begin(view) {
  /** @type {Party} */
  const first = {
    view,
    send,
    redraw: () => isPlayingStep || draw(first),
  };
  party = first;
  watchRing(first);
  draw(first);
  drawRaces(first, view);
  document.addEventListener("visibilitychange", () => drawRaces(first, latest));
  if (view.room && view.turn && !view.you.takes_part) openPlayers(first);
}

/** @param {Party} party */
function draw(party) {
  const hasBegun = Boolean(party.view.turn ?? party.view.ending);
  find("#lobby").hidden = hasBegun;
  find("#game").hidden = !hasBegun;
  if (hasBegun) {
    drawBoard(party);
    drawStage(party);
    drawPanel(party);
    if (!party.view.room && party.view.you.manages) rememberPlayers(party.view);
  } else {
    drawLobby(party);
  }
  drawPlayersDialog(party);
  drawClaimDialog(party);
}

keepAwake();
