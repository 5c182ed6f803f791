/** A contract in words and signs: the banner, counters, and its explanation. */

import { suitSign } from "../lib/cards.js";
import { find, html, icon } from "../lib/dom.js";
import { staticUrl } from "../lib/urls.js";
import { amount, say } from "../lib/words.js";
import { redraw } from "./redraw.js";

/** @typedef {import("./types.js").View} View */
/** @typedef {import("./types.js").Board} Board */

/** @type {Record<string, () => import("../lib/dom.js").Leaf>} */
const SIGNS = {
  tricks: () => icon("trick"),
  hearts: () => suitSign("H"),
  boys: () => say("cards.index.J") + say("cards.index.K"),
  jacks: () => say("cards.index.J"),
  girls: () => say("cards.index.Q"),
  king: () => html("img", { src: staticUrl("art/crown.svg"), alt: "" }),
  "last-two": () => icon("last"),
};

/**
 * A small label: an item's sign, and some figures.
 * @param {string} item
 * @param {string | number} figures
 * @param {string} spoken
 */
export function counter(item, figures, spoken) {
  const attributes = { class: "counter", role: "img", "aria-label": spoken, title: spoken };
  return html("span", attributes, html("b", {}, SIGNS[item]()), figures);
}

/**
 * @param {string} item
 * @param {number} count
 */
export function counted(item, count) {
  return say(`rules.count.${item}`, { count });
}

/**
 * The name of a deal, once all its calls are made.
 * @param {string} name
 * @param {string | null} trump
 * @param {boolean} down
 */
export function dealTitle(name, trump, down) {
  if (name !== "trumps") return [say(`rules.contract.${name}`)];
  const suit = trump
    ? [say("rules.contract.trumps"), " ", suitSign(trump)]
    : [say("rules.move.no_trumps")];
  return down ? [...suit, `, ${say("rules.move.down").toLowerCase()}`] : suit;
}

/** @param {string} move A move that is not a card. */
export function callName(move) {
  const [kind, detail] = move.split(":");
  if (kind === "bid") return say("rules.move.bid", { count: Number(detail) });
  if (detail === "none") return say("rules.move.no_trumps");
  if (detail) return say("rules.move.trump", { suit: say(`cards.suit.${detail}`) });
  return say(move.includes("-") ? `rules.contract.${move}` : `rules.move.${move}`);
}

/** @param {Board} board */
export function boardTitle({ contract, trump, down, phase, calls }) {
  if (!contract) return [say("table.banner.choosing")];
  const undecided = phase !== "play" && !calls.some(([, move]) => move.startsWith("trump:"));
  return undecided && contract.name === "trumps"
    ? [say("rules.contract.trumps")]
    : dealTitle(contract.name, trump, down);
}

/**
 * @param {View} view
 * @param {() => void} explain
 */
export function drawBanner(view, explain) {
  const { board, rules, deal_number: number } = view;
  const ruleSet = rules.own_title ?? say(`rules.set.${rules.name}.name`);
  const title = board ? boardTitle(board) : [view.title || ruleSet];
  const facts = [view.game_id, number, board?.calls, board?.still_out];
  redraw(find("#banner"), facts, () =>
    html(
      "button",
      { "data-key": "banner", disabled: !board?.contract, onclick: explain },
      html("span", { class: "banner-title" }, title),
      html(
        "span",
        { class: "banner-deal" },
        board ? say("table.banner.deal", { number, of: rules.deal_count }) : view.title && ruleSet,
      ),
      board && html("span", { class: "banner-prices" }, stakes(board, rules.unit)),
    ),
  );
}

/**
 * @param {Board} board
 * @param {string} unit
 */
export function explanation(board, unit) {
  const { contract } = board;
  if (!contract) return [];
  const prices = Object.entries(contract.prices);
  const aim = contract.name === "trumps" ? "trumps" : prices[0][1] < 0 ? "avoid" : "take";
  const down = contract.down && {
    base: contract.down.base,
    price: amount(contract.down.per_trick, unit),
  };
  return [
    html("p", {}, say(`table.aim.${aim}`)),
    html(
      "ul",
      { class: "price-list" },
      prices.map(([item, price]) =>
        html(
          "li",
          {},
          counter(item, amount(price, unit), amount(price, unit)),
          say(`rules.each.${item}`),
        ),
      ),
    ),
    down && html("p", { class: "aside" }, say("table.aim.auction", down)),
    contract.duties.length > 0 &&
      html(
        "p",
        { class: "aside" },
        contract.duties.map((duty) => say(`rules.duty.${duty}`)).join(" "),
      ),
  ];
}

/**
 * What each thing costs, and how many are still out.
 * @param {Board} board
 * @param {string} unit
 */
function stakes({ contract, down, still_out: stillOut }, unit) {
  const prices = Object.entries(contract?.prices ?? {});
  return prices.map(([item, usualPrice]) => {
    const price = amount(down && contract?.down ? contract.down.per_trick : usualPrice, unit);
    const count = stillOut[item];
    const spoken = say("table.banner.stake", { price, each: say(`rules.each.${item}`), count });
    return prices.length === 1
      ? html("span", { class: "sentence" }, spoken)
      : counter(item, `${count}×${amount(Math.abs(usualPrice), unit, false)}`, spoken);
  });
}
