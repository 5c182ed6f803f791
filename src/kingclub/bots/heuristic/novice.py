"""`novice`: knows what the contract asks, and often falls back on a beginner's habits."""

from random import Random

from kingclub.bots.heuristic.cardplay import is_avoiding, wins_so_far
from kingclub.bots.heuristic.regular import regular_move
from kingclub.bots.offers import owners_auction
from kingclub.king.cards import RANK_OF, Card, of_suit
from kingclub.king.moves import UP, Move, Phase, trump_of
from kingclub.king.view import View

_HABIT_SHARE = 0.85


def novice_move(view: View, chance: Random) -> Move:
    if chance.random() >= _HABIT_SHARE:
        return regular_move(view)
    if view.board.phase is Phase.PLAY:
        return _habitual_card(view)
    return _habitual_call(view)


def _habitual_card(view: View) -> Card:
    """Thinks of this trick alone."""
    by_rank = sorted(view.legal, key=RANK_OF.__getitem__)
    lowest, highest = by_rank[0], by_rank[-1]
    if not is_avoiding(view):
        # Cashes big cards at once, and wins with an ace where a ten would do.
        winners = [card for card in by_rank if wins_so_far(view, card)]
        return winners[-1] if winners else lowest
    trick = view.board.trick.cards
    if trick and not of_suit(view.hand, trick[0][1]):
        # Throws the biggest card, whether or not it is the dangerous one.
        return highest
    # Plays safe with the smallest card, and is left with the big ones.
    return lowest


def _habitual_call(view: View) -> Move:
    """Picks trumps for their pictures instead of their length, and distrusts playing down."""
    if view.board.phase is Phase.DIRECTION:
        return UP
    usual = regular_move(view)
    if not trump_of(usual):
        return usual
    suits = {move: of_suit(view.hand, move[-1]) for move in view.legal if trump_of(move)}
    # Having bid or refused on the strength of one suit, it does not name a far shorter one.
    shortest = len(suits[usual]) - 1 if owners_auction(view.board) else 0
    return max(
        (move for move, cards in suits.items() if len(cards) >= shortest),
        key=lambda move: max(map(RANK_OF.__getitem__, suits[move]), default=-1),
    )
