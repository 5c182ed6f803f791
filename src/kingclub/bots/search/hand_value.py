"""A linear model of the share of the stake that a hand takes, added up suit by suit."""

from functools import cache

import numpy as np

from kingclub.bots.kernel.interface import FIRST_SUIT, SUIT_BITS, SUIT_LENGTH, Floats, Integers
from kingclub.bots.search.conversion import special_suit, stake_of
from kingclub.bots.search.weights import kind_of, weights_for
from kingclub.king.board import Board
from kingclub.king.cards import SUITS

_NO_SUIT_SPECIAL, _PLAIN, _SPECIAL = SUIT_ROLES = range(3)
_LONG = 4

_tables: dict[str, Floats] = {}


@cache
def holding_features() -> Floats:
    """For every holding of one suit: its length, and its ranks for each length up to long."""
    ranks = np.arange(FIRST_SUIT + 1)[:, None] >> np.arange(SUIT_LENGTH) & 1
    length = ranks.sum(axis=1, keepdims=True)
    by_length = [ranks * (np.minimum(length, _LONG) == size) for size in range(1, _LONG + 1)]
    return np.hstack([length == np.arange(SUIT_LENGTH + 1), *by_length]).astype(np.float32)


def holdings(board: Board, hands: Integers) -> list[tuple[int, Integers]]:
    """For each suit: its role in the contract, and what each of the hands holds of it."""
    assert board.contract is not None
    special = special_suit(board.contract, board.trump)
    roles = [
        _SPECIAL if suit == special else _PLAIN if special else _NO_SUIT_SPECIAL for suit in SUITS
    ]
    return [(role, hands >> index * SUIT_BITS & FIRST_SUIT) for index, role in enumerate(roles)]


def hand_values(board: Board, hands: Integers) -> Floats:
    """What each of the hands should take in the play, on a board whose calls are all made."""
    kind = kind_of(board)
    if kind not in _tables:
        _tables[kind] = np.einsum("rf,hf->rh", weights_for(board).hand_value, holding_features())
    shares = sum(_tables[kind][role][held] for role, held in holdings(board, hands))
    return np.asarray(shares * stake_of(board), np.float32)
