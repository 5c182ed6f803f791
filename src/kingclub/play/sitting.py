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
    number: int
    """Counts the requests at this table, so that a late vote is not taken for the next one's."""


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
    undo_requests: int = 0
    seated_at: tuple[tuple[str, float], ...] = ()
    """When each guest first sat down for the coming game."""
    is_rematch: bool = False
    invited: frozenset[int] = frozenset()
    """Seats whose people have not yet answered the call to a rematch."""
    reserved: tuple[tuple[str, int], ...] = ()
    """Who never answered it, and the seat that a bot keeps for them."""
    missed_start: frozenset[int] = frozenset()
    """Seats whose people were absent at the start. They are booked if back before any deal."""
    handed_over: bool = False
    """Whether the others have given the present turn to a bot."""
    idle: frozenset[int] = frozenset()
    """Seats that have not moved since a turn of theirs was handed over."""
    reading_since: float | None = None
    """When the player in turn stopped the clock to read the contract's explanation."""
    have_read: frozenset[int] = frozenset()
    """Seats that have done so in this deal."""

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
        return self.with_seat(place, Seat(self.seats[place].character))._replace(
            invited=self.invited - {place},
            missed_start=self.missed_start - {place},
            idle=self.idle - {place},
        )

    def with_booking(self, place: int, booked: bool) -> "Sitting":
        return self.with_seat(place, self.seats[place]._replace(booked=booked))

    def undo_point(self, place: int) -> int | None:
        """How many moves of this deal stay if this seat takes back its last choice."""
        for seat, number in reversed(self.choices):
            if seat == place:
                return number
        return None

    def may_have_hint(self, place: int) -> bool:
        return self.terms.helps and not self.terms.friends and self.game.turn == place
