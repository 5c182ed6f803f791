/** The 1993 game, written for boardgame.io: 32 cards, 14 contracts in order, hidden hands. */

import { INVALID_MOVE } from "boardgame.io/dist/cjs/core.js";

const RANKS = "789TJQKA";
const DECK = [..."CDHS"].flatMap((suit) => [...RANKS].map((rank) => rank + suit));
const SEATS = [0, 1, 2, 3];

const count = (cards, pattern) => cards.filter((card) => pattern.test(card)).length;
const PRICES = {
  tricks: () => 20,
  hearts: (cards) => 20 * count(cards, /H/),
  boys: (cards) => 20 * count(cards, /[JK]/),
  girls: (cards) => 40 * count(cards, /Q/),
  king: (cards) => 160 * count(cards, /KH/),
  "last-two": (cards, tricksLeft) => (tricksLeft < 2 ? 80 : 0),
};
const KINDS = [...Object.keys(PRICES), "all"];
const CONTRACTS = ["no", "take"].flatMap((aim) => KINDS.map((kind) => `${aim}-${kind}`));
const kindOf = (contract) => contract.slice(contract.indexOf("-") + 1);

function worth(contract, cards, tricksLeft) {
  const prices = kindOf(contract) === "all" ? Object.values(PRICES) : [PRICES[kindOf(contract)]];
  const sum = prices.reduce((total, price) => total + price(cards, tricksLeft), 0);
  return contract.startsWith("no-") ? -sum : sum;
}

function newDeal(random, number) {
  const cards = random.Shuffle(DECK);
  const hands = SEATS.map((seat) => cards.slice(8 * seat, 8 * seat + 8));
  return {
    hands,
    turn: number % 4,
    contract: CONTRACTS[number],
    trick: [],
    tricks: [],
    scores: [0, 0, 0, 0],
  };
}

function legalMoves(G) {
  const hand = G.hands[G.turn];
  const led = G.trick[0]?.[1];
  const heartsBanned = ["hearts", "king", "all"].includes(kindOf(G.contract));
  const owed = hand.filter((card) => (led ? card[1] === led : !heartsBanned || card[1] !== "H"));
  return owed.length ? owed : hand;
}

function playCard(G, card, random) {
  G.hands[G.turn] = G.hands[G.turn].filter((held) => held !== card);
  G.trick.push(card);
  G.turn = (G.turn + 1) % 4;
  if (G.trick.length < 4) return;
  const cards = [...G.trick];
  const heights = cards.map((each) => (each[1] === cards[0][1] ? RANKS.indexOf(each[0]) : -1));
  const winner = (G.turn + heights.indexOf(Math.max(...heights))) % 4;
  G.tricks.push({ leader: G.turn, cards, winner });
  G.scores[winner] += worth(G.contract, cards, 8 - G.tricks.length);
  Object.assign(G, { trick: [], turn: winner });
  if (G.tricks.length < 8 && worth(G.contract, G.hands.flat(), 0)) return; // still at stake
  G.sheet.push({ contract: G.contract, scores: [...G.scores] });
  if (G.sheet.length === CONTRACTS.length) G.sheet = []; // a rematch
  Object.assign(G, newDeal(random, G.sheet.length));
}

export const King = {
  name: "king",
  disableUndo: true, // its undo stack would only slow it down
  setup: ({ random }) => ({ sheet: [], ...newDeal(random, 0) }),
  moves: {
    play: {
      client: false,
      move({ G, random }, move) {
        if (!legalMoves(G).includes(move)) return INVALID_MOVE;
        playCard(G, move, random);
      },
    },
  },
  turn: { maxMoves: 1, order: { first: ({ G }) => G.turn, next: ({ G }) => G.turn } },
  playerView({ G, playerID }) {
    const { hands, ...shown } = G;
    const legal = Number(playerID) === G.turn ? legalMoves(G) : [];
    return { ...shown, hand: hands[playerID], legal };
  },
};
