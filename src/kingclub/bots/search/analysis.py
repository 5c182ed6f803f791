"""What each move is worth, judged from one seat's view alone.

`evaluate` computes on the calling thread; a server passes it to `Thinkers.analyse`.
The same view, seed and number of simulations always give the same answer.
"""

from itertools import compress
from typing import NamedTuple

import numpy as np

from kingclub.bots.kernel.compiling import Floats
from kingclub.bots.search.calling import Foresight
from kingclub.bots.search.instinct import instinct
from kingclub.bots.search.reserve import reserve_values
from kingclub.bots.search.worlds import Imagination, Worlds, mean_errors
from kingclub.bots.thumb.cardplay import best_of
from kingclub.bots.thumb.obvious import obvious_card
from kingclub.king.board import Phase
from kingclub.king.cards import Card
from kingclub.king.moves import Move
from kingclub.king.view import View

_AS_GOOD = 1
"""A card that is behind by no more than this many standard errors may be the best."""


class Estimate(NamedTuple):
    move: Move
    score: float
    """The seat's expected score for the whole deal, with what it has taken already."""
    loss: float
    """How much worse it is than the best move. Naming a contract also uses it up: that counts."""
    error: float
    """The standard error of `loss`."""


def evaluate(view: View, seed: int, simulations: int) -> list[Estimate]:
    """Every legal move, best first, each played out in the same `simulations` worlds."""
    if not view.legal:
        return []
    imagination = Imagination(view, seed)
    worlds = imagination.worlds(simulations)
    scores = _scores_by_move(view, imagination, worlds)
    reserve = reserve_values(view.board, view.history)
    means = scores.mean(axis=0, dtype=np.float64)
    merits = means - [reserve.get(move, 0) for move in view.legal]
    best = int(merits.argmax())
    if view.board.phase is Phase.PLAY:
        best = view.legal.index(_card_to_advise(view, scores, best, worlds))
    errors = mean_errors(scores - scores[:, [best]], worlds.firsts)
    losses = (merits[best] - merits).clip(min=0)
    rows = zip(view.legal, means.tolist(), losses.tolist(), errors.tolist(), strict=True)
    estimates = [Estimate(*row) for row in rows]
    return [estimates.pop(best), *sorted(estimates, key=lambda estimate: estimate.loss)]


def _card_to_advise(view: View, scores: Floats, best: int, worlds: Worlds) -> Card:
    """Rules of thumb decide among the cards that the search cannot tell from the best."""
    losses = scores[:, [best]] - scores
    mean_loss, errors = losses.mean(axis=0), mean_errors(losses, worlds.firsts)
    tied = compress(view.legal, mean_loss == 0)
    equals = compress(view.legal, mean_loss <= _AS_GOOD * errors)
    return obvious_card(view, best_of(view, tied), equals)


def _scores_by_move(view: View, imagination: Imagination, worlds: Worlds) -> Floats:
    if view.board.phase is not Phase.PLAY:
        foresight = Foresight(view, imagination, worlds)
        return np.stack([foresight.scores(view.board.after(move)) for move in view.legal], axis=1)
    stand_in = instinct(view).stand_in
    distinct = tuple(dict.fromkeys(stand_in.values()))
    columns = [distinct.index(stand_in[card]) for card in view.legal]
    return imagination.scores(worlds, view.board, distinct)[:, columns]
