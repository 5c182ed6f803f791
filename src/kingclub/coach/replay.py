"""A deal as the replay page shows it: a frame before the first move, and one after each."""

from collections.abc import Iterator, Sequence
from typing import NotRequired, TypedDict

from kingclub.coach.labels import deal_title, move_name
from kingclub.king.board import Board
from kingclub.king.cards import Card, Hand, fanned
from kingclub.king.deal import Deal
from kingclub.king.moves import Move
from kingclub.king.scoring import Scores
from kingclub.words import say


class MoveMade(TypedDict):
    seat: int
    move: Move
    name: str


class Frame(TypedDict):
    title: str
    turn: int | None
    trick: list[tuple[int, Card]]
    """Each seat and its card, in the order of play."""
    winner: int | None
    scores: Scores
    made: NotRequired[MoveMade]
    """The move that led here."""


class Replay(TypedDict):
    hands: list[Hand]
    """As dealt, by seat."""
    frames: list[Frame]
    names: Sequence[str]
    unit: str
    why_void: str | None


def replay_of(deal: Deal, names: Sequence[str], language: str) -> Replay:
    """Shows every hand, so it is only for deals that hold no more secrets."""
    return Replay(
        hands=[fanned(hand) for hand in deal.dealt],
        frames=list(_frames(deal, language)),
        names=names,
        unit=deal.board.rules.unit,
        why_void=say(language, f"rules.void.{deal.board.void}") if deal.board.void else None,
    )


def _frames(deal: Deal, language: str) -> Iterator[Frame]:
    so_far = deal.rewound(0)
    yield _frame(so_far.board, language)
    for move in deal.board.moves:
        assert so_far.board.turn is not None
        made = MoveMade(seat=so_far.board.turn, move=move, name=move_name(move).spoken(language))
        so_far = so_far.play(move)
        yield {**_frame(so_far.board, language), "made": made}


def _frame(board: Board, language: str) -> Frame:
    # A full trick stays on the table until the next lead.
    trick = board.tricks[-1] if board.tricks and not board.trick.cards else board.trick
    return Frame(
        title=deal_title(board).spoken(language),
        turn=board.turn,
        trick=trick.plays(),
        winner=trick.winner(board.trump) if trick.cards else None,
        scores=board.scores,
    )
