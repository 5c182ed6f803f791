"""One deal: the public board and the secret hands."""

from sys import intern
from typing import NamedTuple

from kingclub.king.board import Board, new_board
from kingclub.king.cards import Hand
from kingclub.king.legality import legal_moves, why_not
from kingclub.king.moves import IllegalMove, Move, Phase
from kingclub.king.redeals import voided_if_due


class Deal(NamedTuple):
    board: Board
    dealt: tuple[Hand, ...]
    hands: tuple[Hand, ...]
    """What is left of each hand, still in the order dealt."""

    @property
    def is_over(self) -> bool:
        return self.board.turn is None

    @property
    def hands_seen(self) -> tuple[Hand, ...]:
        """For each seat, the cards that it has picked up and not played."""
        board = self.board
        if board.phase is Phase.TRUMP and board.contract:
            return tuple([hand[: board.contract.cards_seen] for hand in self.hands])
        return self.hands

    def seen_by(self, seat: int) -> Hand:
        return self.hands_seen[seat]

    def legal_moves(self) -> tuple[Move, ...]:
        seat = self.board.turn
        return () if seat is None else legal_moves(self.board, self.hands[seat])

    def play(self, move: Move) -> "Deal":
        seat = self.board.turn
        hand = () if seat is None else self.hands[seat]
        if reason := why_not(self.board, hand, move):
            raise IllegalMove(reason)
        rest = tuple([card for card in hand if card != move])
        hands = tuple([rest if held is hand else held for held in self.hands])
        # Interned, or every table would keep its own copy of each card's text.
        board = self.board.after(intern(move))
        return Deal(voided_if_due(board, self.dealt), self.dealt, hands)

    def rewound(self, moves_kept: int) -> "Deal":
        """The deal as it stood after its first moves."""
        board = self.board
        start = new_board(board.rules, board.dealer, board.offered, board.trumps_wait)
        deal = new_deal(start, self.dealt)
        for move in board.moves[:moves_kept]:
            deal = deal.play(move)
        return deal


def new_deal(board: Board, hands: tuple[Hand, ...]) -> Deal:
    return Deal(voided_if_due(board, hands), hands, hands)
