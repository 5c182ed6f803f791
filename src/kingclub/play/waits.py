"""Whom a table is waiting for, and until when. All of it follows from events and presence."""

from kingclub.hosting import Context
from kingclub.play.state import UNDER_WAY, Stage, TableState
from kingclub.play.timing import Timing


class Waits:
    """A table's waits, as they stand at one moment."""

    __slots__ = ("context", "running_since", "state", "timing")

    def __init__(self, state: TableState, context: Context, timing: Timing) -> None:
        self.state = state
        self.context = context
        self.timing = timing
        self.running_since = _running_since(state, context)
        """None while the game is paused. No wait counts the time before it."""

    @property
    def is_paused(self) -> bool:
        return self.running_since is None

    def away_at(self, seat: int) -> float | None:
        """When the grace period of this seat's person ends, if they are absent."""
        person = self.state.occupants[seat].person
        if person is None or person in self.context.present or self.running_since is None:
            return None
        return max(self.context.absent_since(person), self.running_since) + self.timing.grace

    def is_away(self, seat: int) -> bool:
        return self.has_come(self.away_at(seat))

    def has_come(self, time: float | None) -> bool:
        return time is not None and self.context.now >= time

    def attending(self) -> set[int]:
        """The seats of the people who are here, or only just left."""
        return {seat for seat in self.state.people if not self.is_away(seat)}

    def clock_starts_at(self) -> float | None:
        """For the person whose turn it is, at a table with a clock."""
        state = self.state
        if not state.config.clock or (began := self._turn_began()) is None:
            return None
        start = began + self.timing.lead_in
        if state.reading_since is None:
            return start
        return max(start, state.reading_since + self.timing.reading)

    def hand_over_at(self) -> float | None:
        """From when the others may give the present turn to a bot, at a table with no clock."""
        state = self.state
        if not state.config.friends or state.config.clock or state.handed_over:
            return None
        if (began := self._turn_began()) is None:
            return None
        assert state.game.turn is not None
        is_still_idle = state.occupants[state.game.turn].idle
        return began + (self.timing.still_idle if is_still_idle else self.timing.idle)

    def deadline(self) -> float | None:
        """When the table moves on by itself."""
        state, timing = self.state, self.timing
        if state.stage not in UNDER_WAY or self.running_since is None:
            return None
        if state.undo:
            return max(state.undo.at, self.running_since) + timing.vote
        since, clock = max(state.waiting_since, self.running_since), state.config.clock
        if state.stage is Stage.PLAYING:
            turn = state.game.turn
            assert turn is not None
            awaited = [turn] if state.occupants[turn].person and not state.handed_over else []
            start = self.clock_starts_at()
            limit = start + clock if start is not None and clock else None
        else:
            awaited = [seat for seat in state.people if seat not in state.ready]
            limit = since + timing.between_deals if state.ready or clock else None
        absences = [time for seat in awaited if (time := self.away_at(seat)) is not None]
        if len(absences) < len(awaited):
            return limit
        given_up = max(absences, default=since)
        return min(given_up, limit or given_up)

    def _turn_began(self) -> float | None:
        """None unless the table is waiting for a person's move."""
        state, turn = self.state, self.state.game.turn
        if state.stage is not Stage.PLAYING or state.undo or self.running_since is None:
            return None
        if turn is None or not state.occupants[turn].person:
            return None
        return max(state.waiting_since, self.running_since)


def _running_since(state: TableState, context: Context) -> float | None:
    """A game runs only with a booked player present, or if nobody is booked, any player."""
    if state.stage not in UNDER_WAY:
        return context.watched_since
    needed = [one.person for one in state.occupants if one.booked] or state.people.values()
    here = [context.present_since(one) for one in needed if one and one in context.present]
    return min(here, default=None)
