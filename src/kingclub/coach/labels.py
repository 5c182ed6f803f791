"""Moves and deals in words."""

from kingclub.king.board import Board
from kingclub.king.cards import RANK_OF, Card
from kingclub.king.moves import NO_TRUMPS, NULOS, SPLIT, Move, move_label, trump_of
from kingclub.words import Phrase


def card_name(card: Card) -> Phrase:
    rank, suit = Phrase(f"cards.rank.{card[0]}"), Phrase(f"cards.of_suit.{card[1]}")
    return Phrase("cards.name", {"rank": rank, "suit": suit})


def move_name(move: Move) -> Phrase:
    return card_name(move) if move in RANK_OF else move_label(move)


def deal_title(board: Board) -> Phrase:
    """As far as the calls have settled it."""
    if board.contract is None:
        return Phrase("table.banner.choosing")
    if board.agreed_scores:
        return move_label(SPLIT)
    if board.is_nulos:
        return move_label(NULOS)
    named = [move for _, move in board.calls if trump_of(move) or move == NO_TRUMPS]
    title = move_name(named[0]) if named else Phrase(f"rules.contract.{board.contract.name}")
    if board.void:
        return Phrase("coach.void_deal", {"title": title})
    return Phrase("coach.played_down", {"title": title}) if board.down else title
