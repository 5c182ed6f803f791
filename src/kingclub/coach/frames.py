"""A deal as a strip of film: a frame before the first move, and one after each."""

from collections.abc import Iterator

from kingclub.coach.naming import deal_title, move_name
from kingclub.hosting import Json
from kingclub.king.board import Board, new_board
from kingclub.king.cards import fanned
from kingclub.king.deal import Deal


def film_of(deal: Deal, language: str) -> Json:
    """Shows all four hands, so it is only for deals that hold no more secrets."""
    return {
        "hands": [fanned(hand) for hand in deal.dealt],
        "frames": list(_frames(deal.board, language)),
    }


def _frames(final: Board, language: str) -> Iterator[Json]:
    board = new_board(final.rules, final.dealer, final.offered)
    yield _frame(board, language)
    for move in final.moves:
        made = {"seat": board.turn, "move": move, "name": move_name(move).spoken(language)}
        board = board.after(move)
        yield _frame(board, language) | {"made": made}


def _frame(board: Board, language: str) -> Json:
    # A full trick stays on the table until the next lead.
    trick = board.tricks[-1] if board.tricks and not board.trick.cards else board.trick
    return {
        "title": deal_title(board).spoken(language),
        "turn": board.turn,
        "trick": trick.plays(),
        "winner": trick.winner(board.trump) if trick.cards else None,
        "scores": board.scores,
    }
