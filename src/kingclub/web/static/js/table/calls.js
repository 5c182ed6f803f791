/** The controls for decisions before the first card: contract, trumps, auction, up or down. */

import { suitSign } from "../lib/cards.js";
import { html } from "../lib/dom.js";
import { amount, say } from "../lib/words.js";
import { callName } from "./contract.js";
import { about, nameOf } from "./seating.js";

/** @typedef {import("./types.js").View} View */
/** @typedef {import("./types.js").Board} Board */
/** @typedef {(move: string, label: import("../lib/dom.js").Child, style?: string) => HTMLElement} MoveButton */

/**
 * @param {View} view
 * @param {Board} board
 * @param {(move: string) => void} play
 */
export function callPanel(view, board, play) {
  /** @type {MoveButton} */
  const button = (move, label, style = "") => {
    const disabled = !view.legal.includes(move);
    const attributes = { class: `button ${style}`, "data-move": move, disabled };
    return html("button", { ...attributes, onclick: () => play(move) }, label);
  };
  const isMine = view.legal.length > 0;
  return [
    html("h2", { id: "panel-title" }, about(view, board.turn ?? 0, `asks.${board.phase}`)),
    callHistory(view, board),
    board.offers
      ? contractGrid(board.offers, view.rules.unit, button)
      : isMine && controls(view, board, button),
  ];
}

/**
 * @param {View} view
 * @param {Board} board
 */
export function callHistory(view, { calls }) {
  /** @param {[number, string]} call */
  const line = ([seat, move]) =>
    html("li", {}, html("bdi", {}, nameOf(view, seat)), html("b", {}, callName(move)));
  const attributes = { class: "calls", tabindex: 0, "aria-label": say("table.calls") };
  // The list runs in reverse, so that it rests scrolled to the newest call.
  return (
    calls.length > 0 &&
    html("div", { ...attributes, role: "group" }, html("ol", {}, calls.map(line)))
  );
}

/**
 * @param {import("./types.js").Offer[]} offers
 * @param {string} unit
 * @param {MoveButton} button
 */
function contractGrid(offers, unit, button) {
  const named = offers.filter(({ moves }) => moves.length === 1);
  const trumps = offers.find(({ moves }) => moves.length > 1);
  const cells = named.map(({ name, prices, open }) => {
    const [price, ...more] = Object.values(prices);
    const label = [
      html(open ? "span" : "s", {}, say(`rules.contract.${name}`)),
      more.length === 0 && html("small", {}, amount(price, unit)),
    ];
    return button(name, label, open ? "" : "spent");
  });
  const grid = html("div", { class: "contract-grid" }, cells);
  grid.style.setProperty("--rows", String(Math.ceil(cells.length / 2)));
  return [
    grid,
    trumps &&
      html(
        "p",
        { class: "aside" },
        html(
          trumps.open ? "span" : "s",
          {},
          say("table.or_trumps", { price: amount(trumps.prices.tricks, unit) }),
        ),
      ),
    trumps && suitButtons(trumps.moves, button),
  ];
}

/**
 * @param {View} view
 * @param {Board} board
 * @param {MoveButton} button
 */
function controls({ hand, legal, rules }, board, button) {
  const down = board.contract?.down;
  if (board.phase === "direction" && down) {
    const up = say("table.up", { price: amount(board.contract?.prices.tricks ?? 0, rules.unit) });
    const fall = say("table.down", { base: down.base, price: amount(down.per_trick, rules.unit) });
    /** @type {(move: string, note: string) => HTMLElement} */
    const way = (move, note) => button(move, [callName(move), html("small", {}, note)], "stacked");
    return html("div", { class: "call-row" }, way("up", up), way("down", fall));
  }
  if (board.phase === "bidding") {
    // Outbid numbers keep their places, so that nothing moves under a finger between rounds.
    const bids = hand.map((_, index) => button(`bid:${index + 1}`, index + 1));
    return [
      html("p", { class: "aside" }, say("table.bid_note")),
      html("div", { class: "bids" }, button("pass", callName("pass")), bids),
    ];
  }
  const others = legal.filter((move) => !/^trump:.$/.test(move));
  const isFromFirstCards = board.phase === "trump" && board.calls.length === 0;
  return [
    isFromFirstCards && html("p", { class: "aside" }, say("table.first_cards_note")),
    suitButtons(
      legal.filter((move) => !others.includes(move)),
      button,
    ),
    others.length > 0 &&
      html(
        "div",
        { class: "call-row" },
        others.map((move) => button(move, callName(move))),
      ),
  ];
}

/**
 * @param {string[]} moves
 * @param {MoveButton} button
 */
function suitButtons(moves, button) {
  return html(
    "div",
    { class: "call-row suits" },
    moves.map((move) => button(move, suitSign(move.slice(-1)))),
  );
}
