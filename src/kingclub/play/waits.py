"""Whom a table is waiting for, and until when. All of it follows from events and presence."""

from kingclub.hosting import Context
from kingclub.play.state import UNDER_WAY, Stage, TableState
from kingclub.play.timing import Timing


class Waits:
    """A table's waits, as they stand at one moment."""

    __slots__ = (
        "away",
        "away_at",
        "context",
        "hand_over_at",
        "is_paused",
        "running_since",
        "state",
        "timing",
        "turn",
    )

    def __init__(self, state: TableState, context: Context, timing: Timing) -> None:
        self.state = state
        self.context = context
        self.timing = timing
        self.running_since = since = running_since(state, context)
        """None while the game is paused. No wait counts the time before it."""
        self.is_paused = since is None
        self.turn = state.game.turn if state.stage is Stage.PLAYING and since is not None else None
        """The seat whose move is awaited."""
        self.away_at: dict[int, float] = {}
        """For the seat of each absent person, when their grace period ends."""
        self.away: set[int] = set()
        """The seats where it has ended."""
        present = context.present
        for seat, occupant in enumerate(state.occupants):
            if (person := occupant.person) not in present and person and since is not None:
                left_at = max(context.absent_since(person), since)
                self.away_at[seat] = left_at + timing.grace
                if self.has_come(self.away_at[seat]):
                    self.away.add(seat)
        self.hand_over_at = self._hand_over_at()
        """From when the others may give the present turn to a bot, at a table with no clock."""

    def has_come(self, time: float | None) -> bool:
        return time is not None and self.context.now >= time

    def attending(self) -> set[int]:
        """The seats of the people who are here, or only just left."""
        return self.state.people.keys() - self.away

    def clock_starts_at(self) -> float | None:
        """For the person whose turn it is, at a table with a clock."""
        state = self.state
        if not state.config.clock or (began := self._turn_began()) is None:
            return None
        start = began + self.timing.lead_in
        if state.reading_since is None:
            return start
        return max(start, state.reading_since + self.timing.reading)

    def deadline(self) -> float | None:
        """When the table moves on by itself."""
        state, timing = self.state, self.timing
        if state.stage not in UNDER_WAY or self.running_since is None:
            return None
        if state.undo:
            return max(state.undo.at, self.running_since) + timing.vote
        since, clock = max(state.waiting_since, self.running_since), state.config.clock
        if (turn := self.turn) is not None:
            awaited = [turn] if state.occupants[turn].person and not state.handed_over else []
            start = self.clock_starts_at()
            limit = start + clock if start is not None and clock else None
        else:
            awaited = [seat for seat in state.people if seat not in state.ready]
            limit = since + timing.between_deals if state.ready or clock else None
        absences = [self.away_at[seat] for seat in awaited if seat in self.away_at]
        if len(absences) < len(awaited):
            return limit
        given_up = max(absences, default=since)
        return min(given_up, limit or given_up)

    def _hand_over_at(self) -> float | None:
        state = self.state
        if not state.config.friends or state.config.clock or state.handed_over:
            return None
        if (began := self._turn_began()) is None:
            return None
        is_still_idle = self.turn is not None and state.occupants[self.turn].idle
        return began + (self.timing.still_idle if is_still_idle else self.timing.idle)

    def _turn_began(self) -> float | None:
        """None unless the table is waiting for a person's move."""
        state, turn = self.state, self.turn
        if turn is None or self.running_since is None:
            return None
        if state.undo or not state.occupants[turn].person:
            return None
        return max(state.waiting_since, self.running_since)


def running_since(state: TableState, context: Context) -> float | None:
    """A game runs only with a booked player present, or if nobody is booked, any player."""
    if state.stage not in UNDER_WAY:
        return context.watched_since
    present, arrived_at, usual = context.present, context.arrived_at or {}, context.watched_since
    is_anyone_booked, first = False, None
    for occupant in state.occupants:
        if person := occupant.person:
            if occupant.booked and not is_anyone_booked:
                is_anyone_booked, first = True, None
            if person in present and occupant.booked == is_anyone_booked:
                arrival = arrived_at.get(person, usual)
                if first is None or arrival < first:
                    first = arrival
    return first
