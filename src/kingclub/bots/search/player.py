"""Choosing a move by search. Cards race: those that are clearly behind drop out early."""

from itertools import compress
from random import Random

import numpy as np

from kingclub.bots.kernel.compiling import Integers
from kingclub.bots.search.analysis import evaluate
from kingclub.bots.search.encoding import stake_of
from kingclub.bots.search.instinct import instinct
from kingclub.bots.search.worlds import Imagination, mean_errors
from kingclub.bots.thumb.obvious import obvious_card, plainly_better
from kingclub.king.board import Phase
from kingclub.king.cards import Card
from kingclub.king.moves import Move
from kingclub.king.view import View

_FIRST_LAP = 128
_CLEARLY_BEHIND = 2.5
"""In standard errors."""
# What a unit of the policy's liking stands for, as a share of the stake.
_LIKING_UNIT = 0.008
# A call has no instinct to steady it, but costs a whole deal for each of many moves.
_MORE_FOR_CALLS = 4
_MOST_FOR_CALLS = 300


def searched_move(view: View, seed: int, simulations: int, instinct_worlds: int) -> Move:
    if view.board.phase is not Phase.PLAY:
        return evaluate(view, seed, min(_MORE_FOR_CALLS * simulations, _MOST_FOR_CALLS))[0].move
    stand_in, liking = instinct(view)
    unit = instinct_worlds * _LIKING_UNIT * abs(stake_of(view.board))
    head_starts = {card: unit * liked for card, liked in liking.items()}
    winner = _race(view, head_starts, seed, simulations)
    winner = _or_obvious(view, winner, tuple(head_starts), seed)
    # Always playing the lowest of equal cards would tell the table what is not held.
    return Random(seed).choice([card for card in stand_in if stand_in[card] == winner])


def _or_obvious(view: View, winner: Card, cards: tuple[Card, ...], seed: int) -> Card:
    """A head start must not outvote a card that is obvious and does just as well."""
    if not (rivals := plainly_better(view, winner, cards)):
        return winner
    imagination, finalists = Imagination(view, seed), (winner, *rivals)
    totals = imagination.scores(imagination.worlds(_FIRST_LAP), view.board, finalists).sum(axis=0)
    return obvious_card(view, winner, compress(finalists, totals >= totals[0]))


def _race(view: View, head_starts: dict[Card, float], seed: int, simulations: int) -> Card:
    cards = tuple(head_starts)
    if len(cards) == 1 or view.board.is_settled:
        return cards[0]
    imagination = Imagination(view, seed)
    scores = np.empty((0, len(cards)), np.float32)
    firsts: Integers = np.empty(0, np.int64)
    while len(cards) > 1 and len(scores) < simulations:
        worlds = imagination.worlds(min(max(_FIRST_LAP, len(scores)), simulations - len(scores)))
        firsts = np.concatenate([firsts, worlds.firsts + len(scores)])
        scores = np.concatenate([scores, imagination.scores(worlds, view.board, cards)])
        merits = (scores.sum(axis=0) + [head_starts[card] for card in cards]) / len(scores)
        best = int(merits.argmax())
        leader, errors = cards[best], mean_errors(scores - scores[:, [best]], firsts)
        running = merits[best] - merits <= _CLEARLY_BEHIND * errors
        cards, scores = tuple(np.array(cards)[running].tolist()), scores[:, running]
    return leader
