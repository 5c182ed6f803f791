"""What the play so far has proved about the hidden hands."""

from kingclub.king.board import new_board
from kingclub.king.cards import Card, Hand
from kingclub.king.legality import legal_moves
from kingclub.king.view import View


def unseen_cards(view: View) -> Hand:
    """The cards that are neither played nor in this seat's hand."""
    seen = {*view.hand, *view.board.played}
    return tuple([card for card in view.board.rules.deck if card not in seen])


def possible_cards(view: View) -> tuple[frozenset[Card], ...]:
    """For each seat, the cards it may hold; for the viewer, its hand.

    A seat cannot hold a card that would have made one of its plays illegal. That covers voids,
    lead bans and forced plays alike.
    """
    possible = [
        frozenset(view.hand if seat == view.seat else unseen_cards(view)) for seat in view.seats
    ]
    board = new_board(view.board.rules, view.board.dealer, view.board.offered)
    for call in view.board.calls:
        board = board.after(call.move)
    for played in view.board.played:
        assert board.turn is not None
        if board.turn != view.seat:
            possible[board.turn] = frozenset(
                card
                for card in possible[board.turn]
                if played in legal_moves(board, (played, card))
            )
        board = board.after(played)
    return tuple(possible)
