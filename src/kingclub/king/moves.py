"""Moves. Like a card, a move is its text form: `QS`, `no-king`, `trump:S`, `bid:3`."""

from enum import StrEnum
from typing import NamedTuple

from kingclub.king.cards import SUITS
from kingclub.refusal import Refusal

Move = str

AUCTION = "auction"
PASS = "pass"
UP = "up"
DOWN = "down"
NO_TRUMPS = "trump:none"
TRUMP_MOVES = tuple(f"trump:{suit}" for suit in SUITS)


class Phase(StrEnum):
    """Which kind of move is due."""

    CONTRACT = "contract"
    OPENING = "opening"
    BIDDING = "bidding"
    TRUMP = "trump"
    DIRECTION = "direction"
    PLAY = "play"
    OVER = "over"


class Limit(NamedTuple):
    """The moves that one rule allows, and its name among the refusals in `words`."""

    allowed: tuple[Move, ...]
    reason: str


class MalformedMove(Refusal):
    """Text that is no move in any position."""


class IllegalMove(Refusal):
    """A move that the rules forbid in this position."""


def bid(price: int) -> Move:
    return f"bid:{price}"


def price_of(move: Move) -> int | None:
    return int(move.removeprefix("bid:")) if move.startswith("bid:") else None


def trump_of(move: Move) -> str | None:
    """The suit that a move makes trumps, if any."""
    return move[-1] if move in TRUMP_MOVES else None
