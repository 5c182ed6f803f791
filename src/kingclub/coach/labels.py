"""Moves and deals in words."""

from kingclub.king.board import Board
from kingclub.king.cards import RANK_OF, Card
from kingclub.king.moves import NO_TRUMPS, Move, price_of, trump_of
from kingclub.words import Phrase


def card_name(card: Card) -> Phrase:
    rank, suit = Phrase(f"cards.rank.{card[0]}"), Phrase(f"cards.of_suit.{card[1]}")
    return Phrase("cards.name", {"rank": rank, "suit": suit})


def move_name(move: Move) -> Phrase:
    if move in RANK_OF:
        return card_name(move)
    if price := price_of(move):
        return Phrase("rules.move.bid", {"count": price})
    if suit := trump_of(move):
        return Phrase("rules.move.trump", {"suit": Phrase(f"cards.suit.{suit}")})
    if move == NO_TRUMPS:
        return Phrase("rules.move.no_trumps")
    return Phrase(f"rules.contract.{move}" if "-" in move else f"rules.move.{move}")


def deal_title(board: Board) -> Phrase:
    """As far as the calls have settled it."""
    if board.contract is None:
        return Phrase("table.banner.choosing")
    named = [move for _, move in board.calls if trump_of(move) or move == NO_TRUMPS]
    title = move_name(named[0]) if named else Phrase(f"rules.contract.{board.contract.name}")
    return Phrase("coach.played_down", {"title": title}) if board.down else title
