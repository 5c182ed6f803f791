"""One bot's move, worked out on the calling thread."""

from random import Random

from kingclub.bots.thumb.novice import novice_move
from kingclub.bots.thumb.regular import regular_move
from kingclub.king.moves import Move
from kingclub.king.view import View


def choose(level: str, view: View, seed: int, simulations: int | None = None) -> Move:
    """An honest bot's move. It depends on nothing but the arguments."""
    if level == "random":
        return Random(seed).choice(view.legal)
    if level == "novice":
        return novice_move(view, Random(seed))
    return regular_move(view)
