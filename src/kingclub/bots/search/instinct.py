"""What the policy makes of the legal cards, before any search."""

from typing import NamedTuple

import numpy as np

from kingclub.bots.kernel.bits import CARD_BITS
from kingclub.bots.kernel.playouts import survey
from kingclub.bots.search.encoding import NUMBER_OF, bits_of, cards_in, numbers_of, terms_of
from kingclub.bots.search.learned import lesson_for
from kingclub.king.cards import Card
from kingclub.king.view import View


class Instinct(NamedTuple):
    stand_in: dict[Card, Card]
    """For each legal card, the lowest one that does exactly the same."""
    liking: dict[Card, float]
    """For each of those stand-ins."""


def instinct(view: View) -> Instinct:
    board, liking = view.board, np.zeros(CARD_BITS, np.float32)
    policy, plays = lesson_for(board).policy, numbers_of(board.played)
    legal, distinct = survey(terms_of(board), policy, plays, bits_of(view.hand), liking)
    stand_in = {
        card: cards_in(distinct & (2 << NUMBER_OF[card]) - 1)[-1] for card in cards_in(legal)
    }
    return Instinct(stand_in, {card: float(liking[NUMBER_OF[card]]) for card in stand_in.values()})
