"""What a table hands to the club's books."""

from dataclasses import dataclass

from kingclub.king.game import Game


@dataclass(frozen=True)
class Booking:
    """One member's money from one game. A table gives at most one for each pair."""

    game_id: str
    member_id: str
    seat: int
    standing: tuple[int, ...]
    """Every seat's total in the rule set's own points, with what a deal in progress has cost."""
    dollars_per_point: int
    forfeit: bool
    """The member left, or took help: a loss is booked, and a win is not."""
    at: float


@dataclass(frozen=True)
class SeatHolder:
    """Who held a seat when the game ended: a member, or else a character."""

    member_id: str | None
    character: str | None


@dataclass(frozen=True)
class EndedGame:
    """A game that was finished or abandoned, with its finished deals only."""

    game_id: str
    table_id: str
    game: Game
    players: tuple[SeatHolder, ...]
    at: float
