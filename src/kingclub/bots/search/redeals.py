"""The worlds in which a deal is void as soon as its contract is named."""

import numpy as np
from numpy.typing import NDArray

from kingclub.bots.kernel.interface import Integers
from kingclub.bots.search.conversion import bits_of
from kingclub.king.board import Board
from kingclub.king.cards import FULL_DECK, HEARTS, KING_OF_HEARTS, RANK_OF, of_suit
from kingclub.king.contracts import Redeal

_HONOURS = bits_of(card for card in FULL_DECK if RANK_OF[card] >= RANK_OF["JS"])
_HEARTS = bits_of(of_suit(FULL_DECK, HEARTS))
_UNDER_KING = _HEARTS & bits_of([KING_OF_HEARTS]) - 1


def void_worlds(board: Board, worlds: Integers) -> NDArray[np.bool_]:
    match board.contract and board.contract.redeal:
        case Redeal.NO_HONOURS:
            voiding = worlds & _HONOURS == 0
        case Redeal.BARE_KING:
            voiding = (worlds & _HEARTS != 0) & (worlds & _UNDER_KING == 0)
        case _:
            return np.zeros(len(worlds), np.bool_)
    return np.asarray(voiding.any(axis=1))
