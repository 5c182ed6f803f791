"""What it costs to use a contract up: naming it now means not naming it with a later hand."""

from collections import defaultdict
from typing import NamedTuple

import numpy as np

from kingclub.bots.kernel.interface import Floats
from kingclub.bots.search.conversion import shuffled_worlds
from kingclub.bots.search.hand_value import hand_values
from kingclub.king.board import Board
from kingclub.king.legality import legal_moves
from kingclub.king.moves import Move, Phase
from kingclub.king.schedule import History, remaining

_FUTURE_HANDS = 512
_ROUNDS = 30
# The hands' values are blurred by this share of their spread, which keeps the rounds steady.
_BLUR = 0.3


class _Market(NamedTuple):
    costs: dict[Move, float]
    fresh_hand: float
    """What a new hand expects from its best bargain, beyond the cost."""


_known: dict[object, _Market] = {}
_MOST_KNOWN = 4096


def opportunity_costs(board: Board, history: History) -> dict[Move, float]:
    """For each way to name a contract: what a hand must expect from it for that to be worthwhile.

    They are the prices at which future hands, each taking its best bargain, would call for every
    contract just as often as it has still to be named.
    """
    return _market(board, history).costs if board.phase is Phase.CONTRACT else {}


def redeal_value(board: Board, history: History, move: Move) -> float:
    """The score from the contract named that would be as good as choosing again from new cards."""
    market = _market(board, history)
    return market.fresh_hand + market.costs[move]


def _market(board: Board, history: History) -> _Market:
    due = _times_due(board, history)
    key = (repr(board.offered), board.rules.deck_size, board.rules.seat_count, *due.values())
    if (known := _known.get(key)) is None:
        if len(_known) >= _MOST_KNOWN:
            _known.clear()
        known = _known[key] = _worked_out(board, due)
    return known


def _times_due(board: Board, history: History) -> dict[str, float]:
    """How often the chooser is likely to name each contract from now on."""
    left = [(quota, remaining(quota, history, board.chooser)) for quota in board.rules.quotas]
    due = {contract.name: 1.0 for contract in board.offered}
    for quota, times in sorted(left, key=lambda pair: pair[0].scope == "seat"):
        names = [name for name in quota.contracts if name in due]
        total = sum(due[name] for name in names)
        due |= {name: times * due[name] / total for name in names}
    return due


def _worked_out(board: Board, due: dict[str, float]) -> _Market:
    hands = shuffled_worlds(board, _FUTURE_HANDS, np.random.default_rng(0))[:, 0]
    moves, values = defaultdict(list), defaultdict(list)
    for move in legal_moves(board, ()):
        named = board.after(move)
        assert named.contract is not None
        moves[named.contract.name].append(move)
        values[named.contract.name].append(hand_values(named, hands))
    best = np.stack([np.max(values[name], axis=0) for name in due])
    prices = _clearing_prices(best, np.array(list(due.values())) / sum(due.values()))
    costs = {
        move: float(price) for name, price in zip(due, prices, strict=True) for move in moves[name]
    }
    return _Market(costs, float((best - prices[:, None]).max(axis=0).mean()))


def _clearing_prices(values: Floats, shares: Floats) -> Floats:
    """Sinkhorn's method: raise the price of what is chosen too often, round after round."""
    prices: Floats = values.mean(axis=1)
    blur = _BLUR * values.std(axis=1).mean()
    if not blur:
        return prices
    utility = np.exp((values - prices[:, None]).astype(np.float64) / blur)
    discounts = np.ones(len(shares))
    for _ in range(_ROUNDS):
        demand = (utility / (discounts[:, None] * utility).sum(axis=0)).mean(axis=1)
        discounts = shares / demand
    return np.asarray(prices - blur * np.log(discounts), np.float32)
