"""When a deal is void, and is dealt again by the same seat."""

from kingclub.king.board import Board
from kingclub.king.cards import HEARTS, KING_OF_HEARTS, RANK_OF, Hand, fanned, of_suit
from kingclub.king.contracts import Redeal
from kingclub.king.moves import Phase

_HONOURS = "AKQJ"


def voided_if_due(board: Board, dealt: tuple[Hand, ...]) -> Board:
    """Hands are judged as the play is about to begin, and the tally when it has ended."""
    cause = board.contract and board.contract.redeal
    if cause is Redeal.ONE_EACH:
        is_even = all(set(counts) == {1} for counts in board.tally.values())
        return board._replace(void=cause) if board.phase is Phase.OVER and is_even else board
    if not cause or board.phase is not Phase.PLAY or board.played:
        return board
    shown = tuple((seat, fanned(hand)) for seat, hand in enumerate(dealt) if _voids(cause, hand))
    return board._replace(phase=Phase.OVER, turn=None, void=cause, shown=shown) if shown else board


def _voids(cause: Redeal, hand: Hand) -> bool:
    if cause is Redeal.NO_HONOURS:
        return not any(card[0] in _HONOURS for card in hand)
    hearts = [RANK_OF[card] for card in of_suit(hand, HEARTS)]
    return min(hearts, default=0) >= RANK_OF[KING_OF_HEARTS]
