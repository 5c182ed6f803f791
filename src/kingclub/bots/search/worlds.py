"""Worlds: guesses at the hidden hands, each about as frequent as it is likely."""

from functools import reduce
from typing import NamedTuple

import numpy as np

from kingclub.bots.kernel.interface import (
    NO_CARD,
    DealRules,
    Doubles,
    Floats,
    Integers,
    Weights,
    new_deal_counts,
    new_scratch,
)
from kingclub.bots.search.backend import kernel
from kingclub.bots.search.call_model import call_likelihoods
from kingclub.bots.search.care import PLAYOUT_TEMPERATURES, play_likelihoods, usual_care
from kingclub.bots.search.conversion import bits_of, deal_rules, numbers_of
from kingclub.bots.search.importance import NO_TILTS, TRIAL_DEALS, as_whole_deals, tilts_from
from kingclub.bots.search.outright import is_king_in_reach, king_prizes
from kingclub.bots.search.redeals import void_worlds
from kingclub.bots.search.weights import policy_for
from kingclub.king.board import Board
from kingclub.king.cards import Card
from kingclub.king.contracts import Item
from kingclub.king.view import View

# How many deals are looked at for each one that is played out.
_OVERSAMPLING = 2
# The weighed deals should be worth this many independent ones for each that is played out.
_VARIETY = 0.5


class Worlds(NamedTuple):
    hands: Integers
    """`hands[world, seat]`, as dealt."""
    temperatures: Floats
    firsts: Integers
    """A likely deal is drawn several times running. This is where each run starts."""


class Traces(NamedTuple):
    """Whole deals as they were played out, the cards already played included."""

    cards: Integers
    """`cards[world, first card, turn]`, by their numbers in `conversion.NUMBER_OF`."""
    takers: Integers
    """`takers[world, first card, trick]`"""


class WorldSampler:
    """Draws worlds from one view and plays them out. The same seed gives the same ones."""

    def __init__(self, view: View, seed: int, care: Floats | None = None) -> None:
        """`care[seat]` is how likely each kind of player is taken to be before this deal."""
        self._view = view
        self._care = usual_care(view.rules.seat_count) if care is None else care
        self._chance = np.random.default_rng(seed % (1 << 64))
        self._scratch = new_scratch(self._chance)
        self._rules = deal_rules(view.board)
        self._plays = numbers_of(view.board.played)
        self._tilts = NO_TILTS

    def possible_deals(self, count: int) -> Integers:
        """Deals in which every play so far was legal, all equally likely."""
        return self._deals(count, NO_TILTS)[0]

    def worlds(self, count: int, most_deals: int = 0) -> Worlds:
        """Favours the deals in which the others' calls and cards made sense.

        Where a few deals have nearly all the weight, it looks at more, up to `most_deals`.
        """
        view = self._view
        has_clues = len(self._plays) or any(call.seat != view.seat for call in view.board.calls)
        wanted = count * _OVERSAMPLING if has_clues else count
        deals, odds, weights = self._weighed_deals(wanted)
        while len(deals) < wanted or (len(deals) < most_deals and weights.sum() < _VARIETY * count):
            total = max(wanted, min(2 * len(deals), most_deals))
            more_deals, more_odds, more_weights = self._weighed_deals(total - len(deals))
            deals, odds = np.concatenate((deals, more_deals)), np.concatenate((odds, more_odds))
            weights = np.concatenate((weights, more_weights))
        likelihood = weights.cumsum()
        evenly_spaced = (np.arange(count) + self._chance.random()) / count
        drawn = likelihood.searchsorted(evenly_spaced * likelihood[-1]).clip(max=len(deals) - 1)
        kinds = odds[drawn].cumsum(axis=2)
        lots = self._chance.random((count, view.rules.seat_count, 1), np.float32) * kinds[:, :, -1:]
        temperatures = PLAYOUT_TEMPERATURES[(kinds < lots).sum(axis=2)]
        temperatures[:, view.seat] = 0
        return Worlds(deals[drawn], temperatures, np.flatnonzero(np.diff(drawn, prepend=-1)))

    def _weighed_deals(self, count: int) -> tuple[Integers, Floats, Doubles]:
        """The deals, each seat's odds of each kind of care, and the deals' weights.

        The first large batch in the play is cut short, and serves as the trial for the tilts.
        """
        view = self._view
        is_trial = self._tilts is NO_TILTS and count >= TRIAL_DEALS and len(self._plays) > 0
        deals, chances = self._deals(TRIAL_DEALS if is_trial else count, self._tilts)
        odds = self._odds_of_care(deals)
        by_cards = np.einsum("dsk->ds", odds).astype(np.float64)  # far quicker than `sum`
        by_calls = call_likelihoods(view, deals) * ~void_worlds(view.board, deals)
        if is_trial:
            self._tilts = tilts_from(deals, by_cards * by_calls[:, None])
        return deals, odds, as_whole_deals(reduce(np.multiply, by_cards.T, by_calls / chances))

    def _deals(self, count: int, tilts: Doubles) -> tuple[Integers, Doubles]:
        view = self._view
        deals, chances = np.empty((count, view.rules.seat_count), np.int64), np.empty(count)
        known = self._rules, self._plays, view.seat, bits_of(view.hand)
        counts = new_deal_counts(view.board.rules.hand_size)
        kernel().deal_worlds(*known, tilts, self._scratch.rng, counts, deals, chances)
        return deals, chances

    def scores(self, worlds: Worlds, board: Board, cards: tuple[Card, ...] = ()) -> Floats:
        """The viewer's final score in each world: a column for each card played next, or just one.

        The board is the view's, or one that more calls lead to.
        """
        seat = self._view.seat
        taken = np.empty((len(worlds.hands), len(cards) or 1), np.float32)
        kernel().play_worlds(*self._playouts(worlds, board, cards), seat, self._scratch, taken)
        return taken + np.float32(board.scores[seat])

    def scores_and_merits(self, worlds: Worlds, cards: tuple[Card, ...]) -> tuple[Floats, Floats]:
        """The scores after each card, and the same with the worth of any King that is made."""
        board, seat = self._view.board, self._view.seat
        if not is_king_in_reach(board):
            scores = self.scores(worlds, board, cards)
            return scores, scores
        assert board.contract is not None
        takers = self.traces(worlds, board, cards).takers
        tricks = np.stack([(takers == each).sum(axis=2) for each in board.seats])
        scores = (tricks[seat] * board.contract.prices[Item.TRICKS]).astype(np.float32)
        return scores, scores + king_prizes(board, seat, tricks)

    def traces(self, worlds: Worlds, board: Board, cards: tuple[Card, ...] = ()) -> Traces:
        """The playouts that `scores` would make now, card by card to the end of the deal."""
        shape = len(worlds.hands), len(cards) or 1
        order = np.empty((*shape, board.rules.deck_size), np.int64)
        takers = np.empty((*shape, board.rules.hand_size), np.int64)
        kernel().trace_worlds(*self._playouts(worlds, board, cards), self._scratch, order, takers)
        return Traces(order, takers)

    def _playouts(
        self, worlds: Worlds, board: Board, cards: tuple[Card, ...]
    ) -> tuple[DealRules, Weights, Integers, Integers, Floats, Integers]:
        rules = self._rules if board is self._view.board else deal_rules(board)
        policy = policy_for(board)
        first = numbers_of(cards) if cards else np.array([NO_CARD], np.int64)
        return rules, policy, self._plays, worlds.hands, worlds.temperatures, first

    def _odds_of_care(self, deals: Integers) -> Floats:
        """`odds[deal, seat, kind]` that the seat is that kind of player, and played as it did."""
        view, odds = self._view, np.tile(self._care, (len(deals), 1, 1))
        if len(self._plays):
            position = self._rules, policy_for(view.board), self._plays
            for seat in view.seats:
                if seat != view.seat:
                    # Late in a deal the same few hands come up again and again.
                    hands, places = np.unique(deals[:, seat], return_inverse=True)
                    odds[:, seat] *= play_likelihoods(*position, seat, hands)[places]
        return odds


def mean_errors(samples: Floats, firsts: Integers) -> Floats:
    """The standard error of each column's mean. Draws of one deal count as one observation."""
    by_deal = np.add.reduceat(samples - samples.mean(axis=0), firsts.astype(np.intp))
    variance = (by_deal**2).sum(axis=0) * len(firsts) / max(1, len(firsts) - 1)
    return np.asarray(np.sqrt(variance) / len(samples), np.float32)
