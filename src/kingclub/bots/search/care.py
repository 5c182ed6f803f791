"""How careful each player is, judged from the cards that it has played."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from kingclub.bots.kernel.interface import (
    AT_RANDOM,
    CARD_BITS,
    DealRules,
    Floats,
    Integers,
    Weights,
)
from kingclub.bots.search.backend import kernel
from kingclub.bots.search.conversion import bits_of, deal_rules, numbers_of
from kingclub.bots.search.weights import policy_for
from kingclub.king.board import Board
from kingclub.king.view import View

# The kinds of player, from careful to careless, and how common each is taken to be.
_TEMPERATURES = np.array([0.6, 1.6, 5.0, AT_RANDOM], np.float32)
_USUAL = np.array([0.35, 0.3, 0.2, 0.15], np.float32)
PLAYOUT_TEMPERATURES = np.array([0.4, 1.5, 6.0, AT_RANDOM], np.float32)
"""Where a careful player parts from the policy it mostly knows better, which noise would not."""
_RANDOM_SHARE = 0.01
# The chance that a seat plays differently from one deal to the next, as when a bot stands in.
_CHANGE = 0.03
_DEALS_REMEMBERED = 10
_DEALS_KEPT = 512


def usual_care(seats: int) -> Floats:
    """`care[seat, kind]`: the chance that a stranger is each kind of player."""
    return np.tile(_USUAL, (seats, 1))


def remembered_care(view: View) -> Floats:
    """The same after the last deals that were played to the end, and so showed every hand."""
    care = usual_care(view.rules.seat_count)
    shown = [board for board in view.earlier if len(board.tricks) == view.rules.hand_size]
    for board in shown[-_DEALS_REMEMBERED:]:
        care *= _evidence(_Played(board))
        care = (1 - _CHANGE) * care / care.sum(axis=1, keepdims=True) + _CHANGE * _USUAL
    return care


def play_likelihoods(
    rules: DealRules, policy: Weights, plays: Integers, seat: int, hands: Integers
) -> Floats:
    """`odds[hand, kind]` that such a player with such a hand plays the seat's cards."""
    odds = np.ones((len(hands), len(_TEMPERATURES)), np.float32)
    logits = np.zeros(CARD_BITS, np.float32)
    kernel().play_likelihoods(
        rules, policy, plays, seat, hands, _TEMPERATURES, _RANDOM_SHARE, logits, odds
    )
    return odds


class _Played(NamedTuple):
    """A finished deal as the key of a cache. A board has no hash of its own."""

    board: Board

    def __hash__(self) -> int:
        return hash(self.board.tricks)


@lru_cache(_DEALS_KEPT)
def _evidence(played: _Played) -> Floats:
    board = played.board
    position = deal_rules(board), policy_for(board), numbers_of(board.played)
    plays = [play for trick in board.tricks for play in trick.plays()]
    hands = [bits_of(card for by, card in plays if by == seat) for seat in board.seats]
    by_seat = [
        play_likelihoods(*position, seat, np.array([hand], np.int64))
        for seat, hand in enumerate(hands)
    ]
    return np.concatenate(by_seat)
