/** What is always on screen: whose turn it is, what is in force, and the row of tools. */

import { cardPicture } from "../lib/cards.js";
import { openDialog } from "../lib/dialog.js";
import { find, html, icon } from "../lib/dom.js";
import { announce } from "../lib/notices.js";
import { firstTapOnly } from "../lib/taps.js";
import { say } from "../lib/words.js";
import { openSettings } from "./settings.js";
import { button, buzz, namesOf, playerGrid, refresh, sign } from "./parts.js";
import { undoLastStep } from "./undo.js";
import { openPlayers } from "./roster.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Party } from "./context.js" */
/** @import { View } from "./types.js" */

const MASTERS = ["thumb", "question"];
const CROWD = 8;
const LONG_NAME = 13;

/** @param {Party} party */
export function drawBoard(party) {
  const { view } = party;
  const { turn, masters, dates, rules, you } = view;
  const cardsLeft = view.ring.cards.length;
  const isYours = turn?.player === you.player;
  refresh(find("#turn"), [turn?.player, turn?.next, cardsLeft, isYours], () => heading(view));
  find("#turn").classList.toggle("yours", isYours);
  refresh(find("#standing"), [masters, dates, rules], () => [standing(view), showAllButton(party)]);
  find("#standing").classList.toggle("crowded", dates.flat().length + 2 * rules.length > CROWD);
  refresh(find("#seats"), [view.players, turn?.player], () => seats(view));
  const facts = [you.takes_part, you.manages, you.player, masters, rules.length, !you.undo, !turn];
  refresh(find("#tools"), [facts, isThumbDown(view)], () => tools(party));
}

/** @param {View} view */
function heading({ turn, names, you, ring }) {
  const count = ring.cards.length;
  const title = turn ? names[turn.player] : say("cup.name");
  const whose = say(`cup.table.${turn?.player === you.player ? "your_turn" : "turn_of"}`);
  if (turn && !turn.card) {
    announce(`${whose}: ${names[turn.player]}`);
    if (turn.player === you.player) buzz(80);
  }
  return [
    html(
      "h1",
      { class: title.length > LONG_NAME && "long" },
      turn && html("small", {}, whose, " "),
      title,
    ),
    html(
      "p",
      {},
      html("b", { id: "cards-left" }, say("cup.table.cards_left", { count })),
      turn && html("span", {}, say("cup.table.next", { name: names[turn.next] })),
    ),
  ];
}

/** @param {View} view */
function standing(view) {
  const masters = MASTERS.map((role) => {
    const held = view.masters[role];
    return html(
      "div",
      { class: "master", "data-role": role },
      held ? cardPicture(held.card) : html("span", { class: "vacant" }),
      html("small", {}, say(`cup.action.${role}.title`)),
      html("b", {}, held ? view.names[held.player] : say("cup.table.nobody")),
    );
  });
  const dates = view.dates.map((group) => namesOf(view, group, " + "));
  // The newest rule is the one that people forget.
  const rules = view.rules.map(({ text }) => text).reverse();
  return [...masters, inForce("dates", dates), inForce("rules", rules)];
}

/**
 * A short screen has one line for the rules, and this opens them all.
 * @param {Party} party
 */
function showAllButton(party) {
  const title = say("cup.table.standing");
  const open = () => openDialog(title, html("div", { class: "standing" }, standing(party.view)));
  const { dates, rules } = party.view;
  const attributes = { class: "quiet square", "aria-label": title };
  return dates.length + rules.length > 0 && button("show-all", icon("eye"), open, attributes);
}

/** @param {View} view */
function seats({ players, names, turn }) {
  return players.map(({ id, points }) => {
    const current = { "aria-current": id === turn?.player && "true" };
    return html("li", current, names[id], " ", html("b", {}, points));
  });
}

/**
 * @param {string} kind
 * @param {string[]} items
 */
function inForce(kind, items) {
  if (!items.length) return null;
  const shown = items.map((item) => html("span", {}, item));
  return html("p", { class: kind }, html("small", {}, say(`cup.table.${kind}`)), shown);
}

/** @param {Party} party */
function tools(party) {
  const { you, masters, turn } = party.view;
  /**
   * @param {string} key
   * @param {Child} picture
   * @param {() => unknown} press
   * @param {boolean} [disabled]
   */
  const tool = (key, picture, press, disabled) =>
    html(
      "button",
      { "data-key": key, onclick: firstTapOnly(press), disabled },
      picture,
      say(`cup.tools.${key}`),
    );
  const nothingToCatch = !turn || !catchReasons(party.view).length;
  const isThumbMaster = turn && masters.thumb?.player === you.player;
  const mayJoin = party.view.room && !you.takes_part;
  return [
    you.takes_part && tool("undo", icon("undo"), () => undoLastStep(party), !you.undo),
    you.takes_part && tool("caught", sign("caught"), () => openCatch(party), nothingToCatch),
    isThumbMaster &&
      tool("thumb", sign("thumb"), () => party.send("thumb"), isThumbDown(party.view)),
    tool(mayJoin ? "join" : "players", icon("person"), () => openPlayers(party)),
    you.manages && tool("settings", icon("settings"), () => openSettings(party)),
  ];
}

/** @param {View} view */
function isThumbDown({ races }) {
  return races.some(({ kind }) => kind === "thumb");
}

/** @param {View} view */
function catchReasons({ masters, rules }) {
  return [...(rules.length ? ["rule"] : []), ...MASTERS.filter((role) => masters[role])];
}

/** @param {Party} party */
function openCatch(party) {
  const { view } = party;
  const reasons = catchReasons(view);
  const body = html("div", { class: "catch" });
  const dialog = openDialog(say("cup.catch.title"), body);
  /** @param {string} reason */
  const offer = (reason) => {
    const tabs = reasons.map((each) =>
      button(each, say(`cup.catch.${each}`), () => offer(each), {
        "aria-pressed": String(each === reason),
      }),
    );
    const suspects = view.players
      .map(({ id }) => id)
      .filter((id) => id !== view.masters[reason]?.player);
    const rules = view.rules.map(({ text }) => html("li", {}, text));
    refresh(body, reason, () => [
      html("div", { class: "row" }, tabs),
      reason === "rule" && html("ol", { tabindex: 0 }, rules),
      playerGrid(view, suspects, async (player) => {
        if (await party.send("catch", { reason, player })) dialog.close();
      }),
    ]);
  };
  offer(reasons[0]);
}
