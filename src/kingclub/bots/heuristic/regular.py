"""`regular`: a club player who counts cards and makes no blunders, but never looks far ahead."""

from kingclub.bots.heuristic.calls import best_call
from kingclub.bots.heuristic.cardplay import best_card
from kingclub.king.moves import Move, Phase
from kingclub.king.view import View


def regular_move(view: View) -> Move:
    if len(view.legal) == 1:
        return view.legal[0]
    return best_card(view) if view.board.phase is Phase.PLAY else best_call(view)
