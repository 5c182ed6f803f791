"""Choosing a move by search. Cards race: those that are clearly behind drop out early."""

from collections.abc import Callable
from itertools import compress
from random import Random

import numpy as np

from kingclub.bots.heuristic.obvious import obvious_card, plainly_better
from kingclub.bots.kernel.interface import Floats, Integers
from kingclub.bots.search.analysis import evaluate
from kingclub.bots.search.care import remembered_care
from kingclub.bots.search.prior import policy_prior
from kingclub.bots.search.terms import logit_worth
from kingclub.bots.search.worlds import WorldSampler, mean_errors
from kingclub.king.cards import Card
from kingclub.king.moves import Move, Phase
from kingclub.king.view import View

_FIRST_ROUND = 128
_CLEARLY_BEHIND = 2.5
"""In standard errors."""
_MOST_DEALS = 2
"""How many deals one round may look at, for each simulation of the whole search."""
# A call has no prior to steady it, but costs a whole deal for each of many moves.
_MORE_FOR_CALLS = 4
_MOST_FOR_CALLS = 300


def searched_move(
    view: View, seed: int, simulations: int, prior_weight: float, is_late: Callable[[], bool]
) -> Move:
    if view.board.phase is not Phase.PLAY:
        return evaluate(view, seed, min(_MORE_FOR_CALLS * simulations, _MOST_FOR_CALLS))[0].move
    equivalent, logits = policy_prior(view)
    cards, winner = tuple(logits), next(iter(logits))
    if len(cards) > 1:
        sampler = WorldSampler(view, seed, remembered_care(view))
        prior_bonus = prior_weight * logit_worth(view.board) * np.array(list(logits.values()))
        if not view.board.is_settled:
            winner = _race(sampler, cards, prior_bonus, simulations, is_late)
        winner = _or_obvious(
            view, sampler, winner, cards, _FIRST_ROUND if is_late() else simulations
        )
    # Always playing the lowest of equal cards would tell the table what is not held.
    return Random(seed).choice([card for card in equivalent if equivalent[card] == winner])


def _or_obvious(
    view: View, sampler: WorldSampler, winner: Card, cards: tuple[Card, ...], simulations: int
) -> Card:
    """The prior must not outvote a card that is obvious and does just as well."""
    if not (rivals := plainly_better(view, winner, cards)):
        return winner
    finalists = (winner, *rivals)
    worlds = sampler.worlds(_FIRST_ROUND, _MOST_DEALS * simulations)
    totals = sampler.scores_and_merits(worlds, finalists)[1].sum(axis=0)
    choice = obvious_card(view, winner, compress(finalists, totals >= totals[0]))
    if choice == winner or simulations <= _FIRST_ROUND:
        return choice
    # A worse card often gets through so few worlds by luck.
    worlds = sampler.worlds(simulations // 2, _MOST_DEALS * simulations)
    _, merits = sampler.scores_and_merits(worlds, (winner, choice))
    losses = merits[:, :1] - merits[:, 1:]
    return choice if losses.mean() <= mean_errors(losses, worlds.firsts)[0] else winner


def _race(
    sampler: WorldSampler,
    cards: tuple[Card, ...],
    bonus: Floats,
    simulations: int,
    is_late: Callable[[], bool],
) -> Card:
    scores = np.empty((0, len(cards)), np.float32)
    firsts: Integers = np.empty(0, np.int64)
    while len(cards) > 1 and len(scores) < simulations:
        count = min(max(_FIRST_ROUND, len(scores)), simulations - len(scores))
        worlds = sampler.worlds(count, _MOST_DEALS * simulations)
        firsts = np.concatenate([firsts, worlds.firsts + len(scores)])
        scores = np.concatenate([scores, sampler.scores_and_merits(worlds, cards)[1]])
        merits = (scores.sum(axis=0) + bonus) / len(scores)
        best = int(merits.argmax())
        leader, errors = cards[best], mean_errors(scores - scores[:, [best]], firsts)
        running = merits[best] - merits <= _CLEARLY_BEHIND * errors
        cards, scores = tuple(np.array(cards)[running].tolist()), scores[:, running]
        bonus = bonus[running]
        if is_late():
            break
    return leader
