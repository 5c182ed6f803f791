/** The page of a party: it takes each view, plays the step that led to it, and draws it. */

import { keepAwake } from "../lib/awake.js";
import { Connection } from "../lib/connection.js";
import { find } from "../lib/dom.js";
import { toast } from "../lib/notices.js";
import { drawBoard } from "./board.js";
import { drawLobby } from "./lobby.js";
import { drawPanel } from "./panel.js";
import { drawPlayersDialog, openPlayers } from "./roster.js";
import { drawRaces } from "./races.js";
import { drawStage, playStep, watchRing } from "./stage.js";

/** @import { Party, View } from "./types.js" */

/** @type {Party | null} */
let party = null;
/** @type {View} */
let latest;
let isPlayingStep = false;

/** @type {Connection<View>} */
const connection = new Connection(find("main").dataset.table ?? "", {
  onView,
  // Being a moment late for a race is shown by the race itself.
  onRefusal: (message, reason) => reason === "cup.refusal.too_late" || toast(message),
});

/** @param {View} view */
async function onView(view) {
  latest = view;
  if (!party) return begin(view);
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
    send: (type, fields) => connection.send({ type, ...fields }),
    redraw: () => isPlayingStep || draw(first),
  };
  party = first;
  watchRing(first);
  draw(first);
  drawRaces(first, view);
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
  } else {
    drawLobby(party);
  }
  drawPlayersDialog(party);
}

keepAwake();
