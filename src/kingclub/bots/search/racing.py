"""Choosing a move by search. Cards race: those that are clearly behind drop out early."""

from itertools import compress
from random import Random

import numpy as np

from kingclub.bots.heuristic.obvious import obvious_card, plainly_better
from kingclub.bots.kernel.interface import Integers
from kingclub.bots.search.analysis import evaluate
from kingclub.bots.search.conversion import stake_of
from kingclub.bots.search.prior import policy_prior
from kingclub.bots.search.worlds import WorldSampler, mean_errors
from kingclub.king.cards import Card
from kingclub.king.moves import Move, Phase
from kingclub.king.view import View

_FIRST_ROUND = 128
_CLEARLY_BEHIND = 2.5
"""In standard errors."""
# What one logit stands for, as a share of the stake.
_LOGIT_UNIT = 0.008
# A call has no prior to steady it, but costs a whole deal for each of many moves.
_MORE_FOR_CALLS = 4
_MOST_FOR_CALLS = 300


def searched_move(view: View, seed: int, simulations: int, prior_weight: int) -> Move:
    if view.board.phase is not Phase.PLAY:
        return evaluate(view, seed, min(_MORE_FOR_CALLS * simulations, _MOST_FOR_CALLS))[0].move
    equivalent, logits = policy_prior(view)
    unit = prior_weight * _LOGIT_UNIT * abs(stake_of(view.board))
    prior_bonus = {card: unit * logit for card, logit in logits.items()}
    winner = _race(view, prior_bonus, seed, simulations)
    winner = _or_obvious(view, winner, tuple(prior_bonus), seed)
    # Always playing the lowest of equal cards would tell the table what is not held.
    return Random(seed).choice([card for card in equivalent if equivalent[card] == winner])


def _or_obvious(view: View, winner: Card, cards: tuple[Card, ...], seed: int) -> Card:
    """The prior must not outvote a card that is obvious and does just as well."""
    if not (rivals := plainly_better(view, winner, cards)):
        return winner
    sampler, finalists = WorldSampler(view, seed), (winner, *rivals)
    totals = sampler.scores(sampler.worlds(_FIRST_ROUND), view.board, finalists).sum(axis=0)
    return obvious_card(view, winner, compress(finalists, totals >= totals[0]))


def _race(view: View, prior_bonus: dict[Card, float], seed: int, simulations: int) -> Card:
    cards = tuple(prior_bonus)
    if len(cards) == 1 or view.board.is_settled:
        return cards[0]
    sampler = WorldSampler(view, seed)
    scores = np.empty((0, len(cards)), np.float32)
    firsts: Integers = np.empty(0, np.int64)
    while len(cards) > 1 and len(scores) < simulations:
        worlds = sampler.worlds(min(max(_FIRST_ROUND, len(scores)), simulations - len(scores)))
        firsts = np.concatenate([firsts, worlds.firsts + len(scores)])
        scores = np.concatenate([scores, sampler.scores(worlds, view.board, cards)])
        merits = (scores.sum(axis=0) + [prior_bonus[card] for card in cards]) / len(scores)
        best = int(merits.argmax())
        leader, errors = cards[best], mean_errors(scores - scores[:, [best]], firsts)
        running = merits[best] - merits <= _CLEARLY_BEHIND * errors
        cards, scores = tuple(np.array(cards)[running].tolist()), scores[:, running]
    return leader
