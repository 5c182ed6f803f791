"""One seat's decisions in a game, and its result split into luck and play."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from kingclub.coach.advice import Advice
from kingclub.coach.evaluation import rounded
from kingclub.king.board import Board
from kingclub.king.game import Game
from kingclub.king.moves import Move
from kingclub.king.view import View

COSTLIEST = 3


class Choice(NamedTuple):
    view: View
    played: Move


class Split(NamedTuple):
    """`par + luck + play == score`."""

    score: int
    par: float
    """The table's average."""
    luck: float
    """The cards, and what the others did with theirs."""
    play: float
    """What the seat's decisions were expected to cost."""


class DealReview(NamedTuple):
    number: int
    """From 1."""
    board: Board
    seat: int
    decisions: tuple[Advice, ...]

    @property
    def cost(self) -> float:
        return rounded(self.board.rules, sum(advice.chosen.cost for advice in self.decisions))

    @property
    def mistakes(self) -> list[Advice]:
        return [advice for advice in self.decisions if advice.is_mistake]

    @property
    def split(self) -> Split | None:
        return split_of([self])


def choices_in(game: Game, number: int, seat: int) -> list[Choice]:
    """Each time in a deal that the seat had more than one move: what it knew, and what it did."""
    position, choices = game.rewound(number - 1, 0), []
    for move in game.deals[number - 1].board.moves:
        if position.turn == seat and len((view := position.view(seat)).legal) > 1:
            choices.append(Choice(view, move))
        position = position.play(move)
    return choices


def split_of(reviews: Sequence[DealReview]) -> Split | None:
    """Of the deals that were played to their end, if any were."""
    finished = [review for review in reviews if review.board.turn is None]
    if not finished:
        return None
    rules = finished[0].board.rules
    score = sum(review.board.scores[review.seat] for review in finished)
    par = rounded(rules, sum(fmean(review.board.scores) for review in finished))
    play = rounded(rules, 0 - sum(review.cost for review in finished))
    return Split(score, par, rounded(rules, score - par - play), play)


def costliest(reviews: Sequence[DealReview]) -> list[tuple[DealReview, Advice]]:
    """Mistakes only, so there may be fewer than three."""
    mistakes = [(review, advice) for review in reviews for advice in review.mistakes]
    return sorted(mistakes, key=lambda pair: -pair[1].chosen.loss)[:COSTLIEST]
