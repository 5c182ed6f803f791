"""What each move is worth, judged from one seat's view alone.

`evaluate` computes on the calling thread; a server passes it to `Thinkers.analyse`.
The same view, seed and number of simulations always give the same answer.
"""

from typing import NamedTuple

import numpy as np

from kingclub.bots.kernel.compiling import Floats
from kingclub.bots.search.calling import Foresight
from kingclub.bots.search.instinct import instinct
from kingclub.bots.search.reserve import reserve_values
from kingclub.bots.search.worlds import Imagination, Worlds, mean_errors
from kingclub.king.board import Phase
from kingclub.king.moves import Move
from kingclub.king.view import View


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
    errors = mean_errors(scores - scores[:, [best]], worlds.firsts)
    rows = zip(
        view.legal, means.tolist(), (merits[best] - merits).tolist(), errors.tolist(), strict=True
    )
    return sorted((Estimate(*row) for row in rows), key=lambda estimate: estimate.loss)


def _scores_by_move(view: View, imagination: Imagination, worlds: Worlds) -> Floats:
    if view.board.phase is not Phase.PLAY:
        foresight = Foresight(view, imagination, worlds)
        return np.stack([foresight.scores(view.board.after(move)) for move in view.legal], axis=1)
    stand_in = instinct(view).stand_in
    distinct = tuple(dict.fromkeys(stand_in.values()))
    columns = [distinct.index(stand_in[card]) for card in view.legal]
    return imagination.scores(worlds, view.board, distinct)[:, columns]
