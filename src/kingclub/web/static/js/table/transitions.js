/** Shows the difference between two views: what flies, sounds and is announced, and when. */

import { cardName } from "../lib/cards.js";
import { find } from "../lib/dom.js";
import { announce } from "../lib/notices.js";
import { amount, say } from "../lib/words.js";
import { callName } from "./contract.js";
import { flyFrom, flyTo, pause } from "./motion.js";
import { explainIfNew } from "./panel.js";
import { tell, turnLine } from "./prompt.js";
import { about, nameOf, seatsOf } from "./seating.js";
import { playerElement } from "./seats.js";
import { slowness } from "./settings.js";
import { sound } from "./sound.js";
import { fate } from "./summary.js";
import { laidCardOf, layCards } from "./trick.js";

/** @import { Scene } from "./scene.js" */
/** @import { Board, View } from "./types.js" */

const BEFORE_A_CARD_MS = 600;
const BEFORE_A_CALL_MS = 1100;
const READING_A_TRICK_MS = 1150;
const WHOLE_DRAW_MS = 2600;
const DEALING_STEP_MS = 35;

let lastMoveAt = 0;

/**
 * @param {Scene} scene
 * @param {View | null} before
 * @param {View} after
 */
export async function transition(scene, before, after) {
  const sameGame = before?.game_id === after.game_id;
  const sameDeal = sameGame && before?.deals_dealt === after.deals_dealt;
  const movesMade =
    sameDeal && before?.board && after.board
      ? after.board.move_count - before.board.move_count
      : null;
  if (before?.board && after.board && movesMade === 1) {
    await showMove(scene, before.board, after, after.board);
  } else if (after.stage === "draw") {
    if (!sameGame) await showDraw(scene, after);
    showDealer(scene, after);
  } else {
    scene.draw(after);
    if (after.board && !sameDeal) showDealing(after, after.board);
  }
  if (movesMade === 0) return;
  if (after.board?.phase === "over") {
    if (movesMade) scene.chatter.dealEnds(after);
    announce(results(after, after.board));
  }
  await explainIfNew(after);
  if (after.stage !== "draw") scene.draw(after);
  lastMoveAt = performance.now();
  if (after.legal.length > 0) announceTurn(after);
}

/**
 * Starts the player's own card on its way without waiting for the server.
 * @param {Scene} scene
 * @param {View} view
 * @param {string} card
 */
export function showOwnCard(scene, view, card) {
  const { board, you } = view;
  const origin = scene.hand.pictureOf(card)?.getBoundingClientRect();
  if (!board || you === null || !origin) return;
  const trick = { ...board.trick, cards: [...board.trick.cards, card] };
  const hand = view.hand.filter((held) => held !== card);
  const unplayed = { ...board.unplayed, [card[1]]: board.unplayed[card[1]].replace(card[0], "") };
  scene.draw({ ...view, hand, legal: [], board: { ...board, trick, unplayed, turn: null } });
  launch(view, you, origin);
}

/**
 * @param {Scene} scene
 * @param {Board} was
 * @param {View} view
 * @param {Board} board
 */
async function showMove(scene, was, view, board) {
  const seat = was.turn ?? 0;
  const isCard = was.phase === "play";
  if (seat !== view.you) {
    // Counted from the last move shown, so the pause is the same however long the choice took.
    const waited = (performance.now() - lastMoveAt) / (slowness() || 1);
    await pause((isCard ? BEFORE_A_CARD_MS : BEFORE_A_CALL_MS) - waited);
  }
  if (!isCard) {
    scene.draw(view);
    const call = callName(board.calls.at(-1)?.[1] ?? "");
    if (seat !== view.you) scene.chatter.speak(view, seat, call);
    return;
  }
  const finished = board.tricks.length > was.tricks.length ? board.tricks.at(-1) : undefined;
  const card = (finished ?? board.trick).cards.at(-1) ?? "";
  const isLaid = laidCardOf(view, seat) !== null;
  const origin = (scene.hand.pictureOf(card) ?? sourceOf(view, seat)).getBoundingClientRect();
  if (finished) scene.draw(beforeCounting(scene.view ?? view, view, was, finished), finished);
  else scene.draw(view);
  if (!isLaid) launch(view, seat, origin);
  announce(`${nameOf(view, seat)}: ${cardName(card)}`);
  if (finished) await collect(scene, was, view, board, finished.winner ?? 0);
}

/**
 * The table while a full trick is being read: nobody's turn, and nothing counted yet.
 * @param {View} shown
 * @param {View} view
 * @param {Board} was
 * @param {import("./types.js").Trick} trick
 * @returns {View}
 */
function beforeCounting(shown, { hand, seats, board }, was, trick) {
  const { unplayed, voids } = board ?? was;
  return {
    ...shown,
    hand,
    seats,
    legal: [],
    board: { ...was, trick, unplayed, voids, turn: null },
  };
}

/**
 * @param {Scene} scene
 * @param {Board} was
 * @param {View} view
 * @param {Board} board
 * @param {number} winner
 */
async function collect(scene, was, view, board, winner) {
  const gain = board.scores[winner] - was.scores[winner];
  const hadKing = board.still_out.king < was.still_out.king;
  const cost = gain ? `: ${amount(gain, view.rules.unit)}` : "";
  const news = about(view, winner, "takes_trick") + cost;
  tell(news);
  announce(news);
  scene.chatter.trickTaken(view, winner, gain, hadKing);
  if (hadKing) sound(gain < 0 ? "king_costs" : "king_pays");
  await pause(READING_A_TRICK_MS);
  sound("trick");
  const target = find(".seat-face", playerElement(view, winner)).getBoundingClientRect();
  await Promise.all(
    [...document.querySelectorAll("#trick .laid")].map((card) => flyTo(card, target)),
  );
  scene.draw(view);
}

/**
 * @param {Scene} scene
 * @param {View} view
 */
async function showDraw(scene, view) {
  scene.draw(view);
  scene.chatter.gameStarts(view);
  if (view.draw.length > 0) tell(say("table.draw"));
  const step = Math.min(260, WHOLE_DRAW_MS / view.draw.length);
  const drawn = drawnCards(view);
  for (const [index, { seat }] of drawn.entries()) {
    layCards(view, drawn.slice(0, index + 1));
    launch(view, seat, find("#trick").getBoundingClientRect());
    if (await pause(step)) break;
  }
  showDealer(scene, view);
  announce(dealerNews(view));
  await pause(READING_A_TRICK_MS * 1.4);
}

/**
 * @param {Scene} scene
 * @param {View} view
 */
function showDealer(scene, view) {
  scene.draw(view);
  layCards(view, drawnCards(view), view.draw.at(-1)?.[0]);
  tell(dealerNews(view));
}

/** @param {View} view */
function drawnCards({ draw }) {
  return draw.map(([seat, card]) => ({ seat, card }));
}

/** @param {View} view */
function dealerNews(view) {
  const card = view.rules.opening_card;
  if (card) return say("table.opening_card", { card: cardName(card) });
  return about(view, view.draw.at(-1)?.[0] ?? 0, "deals_first");
}

/**
 * @param {View} view
 * @param {Board} board
 */
function showDealing(view, board) {
  announce(find("#banner").innerText.replaceAll("\n", ". "));
  if (board.move_count > 0) return;
  sound("deal");
  const origin = sourceOf(view, board.dealer).getBoundingClientRect();
  document
    .querySelectorAll("#hand .card")
    .forEach((card, index) => flyFrom(card, origin, index * DEALING_STEP_MS));
}

/**
 * @param {View} view
 * @param {number} seat
 * @param {DOMRect} origin
 */
function launch(view, seat, origin) {
  sound("card");
  const card = laidCardOf(view, seat);
  if (card) flyFrom(card, origin);
}

/**
 * Where another player's cards come from: their fan if the screen has room for one.
 * @param {View} view
 * @param {number} seat
 */
function sourceOf(view, seat) {
  const backs = find(".backs", playerElement(view, seat));
  return backs.offsetHeight > 0 ? backs : find(".seat-face", playerElement(view, seat));
}

/** @param {View} view */
function announceTurn(view) {
  announce(turnLine(view) || find("#panel h2").innerText);
  if (view.friends) sound("turn");
}

/**
 * @param {View} view
 * @param {Board} board
 */
function results(view, board) {
  const title = find("#panel h2").innerText;
  if (board.void) return `${title}. ${say(`rules.void.${board.void}`)}`;
  const lines = seatsOf(view).map((seat) =>
    [nameOf(view, seat), amount(board.scores[seat], view.rules.unit), ...fate(view, seat)].join(
      " ",
    ),
  );
  return `${title}. ${lines.join(", ")}`;
}
