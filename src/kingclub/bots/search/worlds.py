"""Worlds: guesses at the hidden hands, each about as frequent as it is likely."""

from typing import NamedTuple

import numpy as np

from kingclub.bots.kernel.compiling import Floats, Integers
from kingclub.bots.kernel.dealing import deal_worlds, new_ledger
from kingclub.bots.kernel.inference import explain_plays
from kingclub.bots.kernel.playouts import NO_CARD, new_desk, play_worlds
from kingclub.bots.kernel.policy import AT_RANDOM
from kingclub.bots.search.callers import explain_calls
from kingclub.bots.search.encoding import bits_of, numbers_of, terms_of
from kingclub.bots.search.learned import lesson_for
from kingclub.king.board import Board
from kingclub.king.cards import SEATS, Card
from kingclub.king.view import View

# The players one may be up against, from careful to careless, and how common each is taken to be.
_WHIMS = np.array([1.0, 4.0, AT_RANDOM], np.float32)
_WHIM_SHARES = np.array([0.4, 0.3, 0.3], np.float32)
_SLIP = 0.03
# How many deals are looked at for each one that is played out.
_SIFTING = 3


class Worlds(NamedTuple):
    hands: Integers
    """`hands[world, seat]`, as dealt."""
    whims: Floats
    firsts: Integers
    """A likely deal is drawn several times running. This is where each run starts."""


class Imagination:
    """Draws worlds from one view and plays them out. The same seed gives the same ones."""

    def __init__(self, view: View, seed: int) -> None:
        self._view = view
        self._chance = np.random.default_rng(seed % (1 << 64))
        self._desk = new_desk(self._chance)
        self._terms = terms_of(view.board)
        self._plays = numbers_of(view.board.played)

    def possible_deals(self, count: int) -> Integers:
        """Deals in which every play so far was legal, all equally likely."""
        view, deals = self._view, np.empty((count, len(SEATS)), np.int64)
        hand, dice = bits_of(view.hand), self._desk.dice
        deal_worlds(self._terms, self._plays, view.seat, hand, dice, new_ledger(), deals)
        return deals

    def worlds(self, count: int) -> Worlds:
        """Favours the deals in which the others' calls and cards made sense."""
        view = self._view
        has_clues = len(self._plays) or any(call.seat != view.seat for call in view.board.calls)
        deals = self.possible_deals(count * _SIFTING if has_clues else count)
        odds = self._odds_of_whims(deals).cumsum(axis=2, dtype=np.float64)
        likelihood = (odds[:, :, -1].prod(axis=1) * explain_calls(view, deals)).cumsum()
        evenly_spaced = (np.arange(count) + self._chance.random()) / count
        drawn = likelihood.searchsorted(evenly_spaced * likelihood[-1]).clip(max=len(deals) - 1)
        lots = self._chance.random((count, len(SEATS), 1)) * odds[drawn, :, -1:]
        whims = _WHIMS[(odds[drawn] < lots).sum(axis=2)]
        whims[:, view.seat] = 0
        return Worlds(deals[drawn], whims, np.flatnonzero(np.diff(drawn, prepend=-1)))

    def scores(self, worlds: Worlds, board: Board, cards: tuple[Card, ...] = ()) -> Floats:
        """The viewer's final score in each world: a column for each card played next, or just one.

        The board is the view's, or one that more calls lead to.
        """
        seat, policy = self._view.seat, lesson_for(board).policy
        terms = self._terms if board is self._view.board else terms_of(board)
        first = numbers_of(cards) if cards else np.array([NO_CARD], np.int64)
        taken = np.empty((len(worlds.hands), len(first)), np.float32)
        play_worlds(
            terms, policy, self._plays, worlds.hands, worlds.whims, first, seat, self._desk, taken
        )
        return taken + np.float32(board.scores[seat])

    def _odds_of_whims(self, deals: Integers) -> Floats:
        odds = np.tile(_WHIM_SHARES, (*deals.shape, 1))
        if len(self._plays):
            policy, seat = lesson_for(self._view.board).policy, self._view.seat
            liking = self._desk.liking
            explain_plays(
                self._terms, policy, self._plays, deals, seat, _WHIMS, _SLIP, liking, odds
            )
        return odds


def mean_errors(samples: Floats, firsts: Integers) -> Floats:
    """The standard error of each column's mean. Draws of one deal count as one observation."""
    by_deal = np.add.reduceat(samples - samples.mean(axis=0), firsts)
    variance = (by_deal**2).sum(axis=0) * len(firsts) / max(1, len(firsts) - 1)
    return np.asarray(np.sqrt(variance) / len(samples), np.float32)
