"""Moves. Like a card, a move is its text form: `QS`, `no-king`, `trump:S`, `bid:3`."""

from enum import StrEnum
from typing import NamedTuple

from kingclub.king.cards import SUITS
from kingclub.refusal import Refusal
from kingclub.words import Phrase

Move = str

AUCTION = "auction"
PASS = "pass"
UP = "up"
DOWN = "down"
ACCEPT = "accept"
REFUSE = "refuse"
SPLIT = "split"
NULOS = "nulos"
EIGHT_OR_NULOS = "eight-or-nulos"
WORD_CALLS = (AUCTION, PASS, UP, DOWN, ACCEPT, REFUSE, SPLIT, NULOS, EIGHT_OR_NULOS)
NO_TRUMPS = "trump:none"
TRUMP_MOVES = tuple(f"trump:{suit}" for suit in SUITS)

NULO_VALUE = 3
"""How many positivos an offer of one nulo is worth."""


class Phase(StrEnum):
    """Which kind of move is due."""

    CONTRACT = "contract"
    OPENING = "opening"
    BIDDING = "bidding"
    ANSWER = "answer"
    """The owner of the deal answers the standing offer."""
    CHALLENGE = "challenge"
    """The holder of the offer answers "eight or nulos"."""
    UNSOLD = "unsold"
    """The owner says how a deal that nobody has bought is played."""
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


def nulos_bid(count: int) -> Move:
    return f"{NULOS}:{count}"


def is_nulos_bid(move: Move) -> bool:
    return move.startswith(f"{NULOS}:")


def price_of(move: Move) -> int | None:
    """What a bid offers, in tricks; None for any other move."""
    kind, _, count = move.partition(":")
    if kind not in ("bid", NULOS) or not count:
        return None
    return int(count) * (NULO_VALUE if kind == NULOS else 1)


def trump_of(move: Move) -> str | None:
    """The suit that a move makes trumps, if any."""
    return move[-1] if move in TRUMP_MOVES else None


def move_label(move: Move) -> Phrase:
    """Any move but a card, in words."""
    if price := price_of(move):
        if is_nulos_bid(move):
            return Phrase("rules.move.nulos_bid", {"count": price // NULO_VALUE})
        return Phrase("rules.move.bid", {"count": price})
    if suit := trump_of(move):
        return Phrase("rules.move.trump", {"suit": Phrase(f"cards.suit.{suit}")})
    if move == NO_TRUMPS:
        return Phrase("rules.move.no_trumps")
    return Phrase(f"rules.move.{move}" if move in WORD_CALLS else f"rules.contract.{move}")
