/** A contract in words and signs: the banner, counters, and its explanation. */

import { suitSign } from "../lib/cards.js";
import { find } from "../lib/dom.js";
import { icon } from "../lib/pictures.js";
import { staticUrl } from "../lib/urls.js";
import { amount, entry, lowered, say } from "../lib/words.js";
import { html, nothing, render } from "../vendor/lit.js";

/** @import { Board, Contract, View } from "./types.js" */

/** @type {Record<string, () => unknown>} */
const SIGNS = {
  tricks: () => icon("trick"),
  hearts: () => suitSign("H"),
  boys: () => say("cards.index.J") + say("cards.index.K"),
  jacks: () => say("cards.index.J"),
  kings: () => say("cards.index.K"),
  girls: () => say("cards.index.Q"),
  king: () => html`<img src=${staticUrl("art/crown.svg")} alt="" />`,
  "last-two": () => icon("last"),
};

/**
 * A small label: an item's sign, and some figures.
 * @param {string} item
 * @param {string | number} figures
 * @param {string} spoken
 */
export function counter(item, figures, spoken) {
  return html`<span class="counter" role="img" aria-label=${spoken} title=${spoken}>
    <b>${SIGNS[item]()}</b>${figures}
  </span>`;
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
 * @param {string} [knownAs]
 */
export function dealTitle(name, trump, down, knownAs) {
  if (knownAs) return [say(`rules.move.${knownAs}`)];
  if (name !== "trumps") return [say(`rules.contract.${name}`)];
  const suit = trump
    ? [say("rules.contract.trumps"), " ", suitSign(trump)]
    : [say("rules.move.no_trumps")];
  return down ? [...suit, `, ${lowered(say("rules.move.down"))}`] : suit;
}

/** @param {string} move A move that is not a card. */
export function callName(move) {
  const [kind, detail] = move.split(":");
  if (kind === "bid") return say("rules.move.bid", { count: Number(detail) });
  if (kind === "nulos" && detail) return say("rules.move.nulos_bid", { count: Number(detail) });
  if (detail === "none") return say("rules.move.no_trumps");
  if (detail) return say("rules.move.trump", { suit: say(`cards.suit.${detail}`) });
  return say(`rules.${move in entry("rules.contract") ? "contract" : "move"}.${move}`);
}

/** @param {Board} board */
export function boardTitle({ contract, trump, down, phase, calls, known_as: knownAs }) {
  if (!contract) return [say("table.banner.choosing")];
  const undecided = phase !== "play" && !calls.some(([, move]) => move.startsWith("trump:"));
  return undecided && !knownAs && contract.name === "trumps"
    ? [say("rules.contract.trumps")]
    : dealTitle(contract.name, trump, down, knownAs);
}

/** @param {View["rules"]} rules */
export function ruleSetName(rules) {
  return rules.own_title ?? say(`rules.set.${rules.name}.name`);
}

/**
 * @param {View} view
 * @param {() => void} explain
 */
export function drawBanner(view, explain) {
  const { board, rules, deal_number: number } = view;
  const ruleSet = ruleSetName(rules);
  const title = board ? boardTitle(board) : [view.title || ruleSet];
  // A puzzle has a title, or is the only deal of its game.
  const ofDeal =
    !view.friends && (view.title || rules.deal_count === 1)
      ? view.title || ruleSet
      : say("table.banner.deal", { number, of: rules.deal_count });
  const subtitle = board ? ofDeal : view.title && ruleSet;
  render(
    html`<button data-key="banner" ?disabled=${!board?.contract} @click=${explain}>
      <span class="banner-title">${title}</span>
      <span class="banner-deal">${subtitle}</span>
      ${board ? html`<span class="banner-prices">${stakes(board, rules.unit)}</span>` : nothing}
    </button>`,
    find("#banner"),
  );
}

/**
 * @param {Contract} contract
 * @param {string} unit
 */
export function explanation({ name, prices, duties, auction, wins_at: winsAt }, unit) {
  const down = auction?.down;
  const aim = name === "trumps" ? "trumps" : Object.values(prices)[0] < 0 ? "avoid" : "take";
  const priceList = Object.entries(prices).map(([item, value]) => {
    const price = amount(value, unit);
    return html`<li>${counter(item, price, price)}${say(`rules.each.${item}`)}</li>`;
  });
  const termsOfDeal = [
    winsAt && say("rules.wins_at", { count: winsAt }),
    auction && say(`table.aim.${auction.kind === "dealers" ? "auction" : auction.kind}`),
    down &&
      say(`table.aim.${auction.kind === "dealers" ? "down" : "nulos"}`, {
        base: down.base,
        price: amount(down.per_trick, unit),
      }),
  ];
  const notes = [termsOfDeal, duties.map((duty) => say(`rules.duty.${duty}`))].map((sentences) =>
    sentences.filter(Boolean).join(" "),
  );
  return html`<p>${say(`table.aim.${aim}`)}</p>
    <ul class="price-list">
      ${priceList}
    </ul>
    ${notes.filter(Boolean).map((note) => html`<p class="aside">${note}</p>`)}`;
}

/**
 * What each thing costs, and how many are still out.
 * @param {Board} board
 * @param {string} unit
 */
function stakes({ contract, down, still_out: stillOut, phase, tricks }, unit) {
  if (phase === "over" && tricks.length === 0) return [];
  const prices = Object.entries(contract?.prices ?? {});
  const priceDown = down ? contract?.auction?.down?.per_trick : undefined;
  return prices.map(([item, usualPrice]) => {
    const price = amount(priceDown ?? usualPrice, unit);
    const count = stillOut[item];
    const spoken = say("table.banner.stake", { price, each: say(`rules.each.${item}`), count });
    return prices.length === 1
      ? html`<span class="sentence">${spoken}</span>`
      : counter(item, `${count}×${amount(Math.abs(usualPrice), unit, false)}`, spoken);
  });
}
