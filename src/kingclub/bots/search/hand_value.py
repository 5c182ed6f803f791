"""A linear model of the share of the stake that a hand takes, added up suit by suit."""

from functools import cache

import numpy as np

from kingclub.bots.kernel.interface import FIRST_SUIT, SUIT_BITS, SUIT_LENGTH, Floats, Integers
from kingclub.bots.search.conversion import shuffled_worlds, special_suit, stake_of
from kingclub.bots.search.weights import kind_of, weights_by_kind, weights_for
from kingclub.king.board import Board
from kingclub.king.cards import SUITS

_NO_SUIT_SPECIAL, _PLAIN, _SPECIAL = SUIT_ROLES = range(3)
_LONG = 4
_DEALS_TO_CENTRE = 500

_tables: dict[tuple[str, int], Floats] = {}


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
    key = kind_of(board), board.rules.seat_count
    if key not in _tables:
        _tables[key] = _shares_by_holding(board)
    return np.asarray(_shares(_tables[key], board, hands) * stake_of(board), np.float32)


def _shares(table: Floats, board: Board, hands: Integers) -> Floats:
    return np.asarray(sum(table[role][held] for role, held in holdings(board, hands)))


def _shares_by_holding(board: Board) -> Floats:
    table: Floats = np.einsum("rf,hf->rh", weights_for(board).hand_value, holding_features())
    if kind_of(board) in weights_by_kind():
        return table
    # A model of another deck is shifted until the average hand takes an even share. Any trump suit
    # will do for that, as long as it is always the same.
    usual = board._replace(trump=board.trump and SUITS[0])
    worlds = shuffled_worlds(usual, _DEALS_TO_CENTRE, np.random.default_rng(0))
    excess = _shares(table, usual, worlds).mean() - 1 / board.rules.seat_count
    return np.asarray(table - excess / len(SUITS), np.float32)
