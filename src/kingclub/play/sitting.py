"""The state of a King table."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from kingclub.king.cards import Card, Hand
from kingclub.king.game import Game


class Stage(StrEnum):
    GATHERING = "gathering"
    DRAW = "draw"
    PLAYING = "playing"
    SUMMARY = "summary"
    FINISHED = "finished"
    ABANDONED = "abandoned"


UNDER_WAY = (Stage.DRAW, Stage.PLAYING, Stage.SUMMARY)
OVER = (Stage.FINISHED, Stage.ABANDONED)


class Seat(NamedTuple):
    character: str
    """Who plays here when no person does."""
    person: str | None = None
    name: str | None = None
    booked: bool = False
    """Whether this person's result is still to go into the books."""


class Terms(NamedTuple):
    """What was settled when the table was opened."""

    host: str
    friends: bool = False
    public: bool = False
    title: str = ""
    clock: int | None = None
    booked: bool = True
    helps: bool = True
    """Whether hints and undo are allowed."""
    last_deal: int | None = None
    """The number of the deal after which play stops, if that is before the game's end."""
    stacked_hands: Sequence[Sequence[Hand]] = ()
    """The cards of each deal, where they are settled beforehand and not shuffled."""
    bot_seed: int | None = None
    """With one, the bots always answer the same play in the same way."""


class UndoRequest(NamedTuple):
    seat: int
    agreed: frozenset[int]
    at: float


class Sitting(NamedTuple):
    table_id: str
    terms: Terms
    seats: tuple[Seat, ...]
    game: Game
    stage: Stage = Stage.GATHERING
    game_id: str | None = None
    draw: tuple[tuple[int, Card], ...] = ()
    waiting_since: float = 0.0
    """When the present turn began; between deals, when the first player was ready."""
    ready: frozenset[int] = frozenset()
    choices: tuple[tuple[int, int], ...] = ()
    """Where an undo can return to: the seat and number of each unforced move of this deal."""
    undo: UndoRequest | None = None
    undo_refused: frozenset[int] = frozenset()
    """Seats that may not ask again until somebody moves."""
    former_seats: tuple[tuple[str, int], ...] = ()
    """Who left which seat in this game. They have seen its cards, so they may take no other."""

    @property
    def people(self) -> dict[int, str]:
        return {place: seat.person for place, seat in enumerate(self.seats) if seat.person}

    def seat_of(self, person_id: str) -> int | None:
        for place, seat in enumerate(self.seats):
            if seat.person == person_id:
                return place
        return None

    def with_seat(self, place: int, seat: Seat) -> "Sitting":
        return self._replace(seats=(*self.seats[:place], seat, *self.seats[place + 1 :]))

    def vacated(self, place: int) -> "Sitting":
        return self.with_seat(place, Seat(self.seats[place].character))

    def undo_point(self, place: int) -> int | None:
        """How many moves of this deal stay if this seat takes back its last choice."""
        for seat, number in reversed(self.choices):
            if seat == place:
                return number
        return None

    def may_have_hint(self, place: int) -> bool:
        return self.terms.helps and not self.terms.friends and self.game.turn == place
