"""Whom a table is waiting for, and until when. All of it follows from events and presence."""

from kingclub.hosting import Moment
from kingclub.play.sitting import UNDER_WAY, Sitting, Stage
from kingclub.play.timing import Timing


class Waiting:
    """A table's waits, as they stand at one moment."""

    __slots__ = ("moment", "running_since", "sitting", "timing")

    def __init__(self, sitting: Sitting, moment: Moment, timing: Timing) -> None:
        self.sitting = sitting
        self.moment = moment
        self.timing = timing
        self.running_since = _running_since(sitting, moment)
        """None while the game is paused. No wait counts the time before it."""

    @property
    def is_paused(self) -> bool:
        return self.running_since is None

    def away_at(self, place: int) -> float | None:
        """When the grace period of this seat's person ends, if they are absent."""
        person = self.sitting.seats[place].person
        if person is None or person in self.moment.present or self.running_since is None:
            return None
        return max(self.moment.absent_since(person), self.running_since) + self.timing.grace

    def is_away(self, place: int) -> bool:
        return self.has_come(self.away_at(place))

    def has_come(self, time: float | None) -> bool:
        return time is not None and self.moment.now >= time

    def attending(self) -> set[int]:
        """The seats of the people who are here, or only just left."""
        return {place for place in self.sitting.people if not self.is_away(place)}

    def clock_starts_at(self) -> float | None:
        """For the person whose turn it is, at a table with a clock."""
        sitting = self.sitting
        if not sitting.terms.clock or (began := self._turn_began()) is None:
            return None
        start = began + self.timing.lead_in
        if sitting.reading_since is None:
            return start
        return max(start, sitting.reading_since + self.timing.reading)

    def hand_over_at(self) -> float | None:
        """From when the others may give the present turn to a bot, at a table with no clock."""
        sitting = self.sitting
        if not sitting.terms.friends or sitting.terms.clock or sitting.handed_over:
            return None
        if (began := self._turn_began()) is None:
            return None
        is_still_idle = sitting.game.turn in sitting.idle
        return began + (self.timing.still_idle if is_still_idle else self.timing.idle)

    def deadline(self) -> float | None:
        """When the table moves on by itself."""
        sitting, timing = self.sitting, self.timing
        if sitting.stage not in UNDER_WAY or self.running_since is None:
            return None
        if sitting.undo:
            return max(sitting.undo.at, self.running_since) + timing.vote
        since, clock = max(sitting.waiting_since, self.running_since), sitting.terms.clock
        if sitting.stage is Stage.PLAYING:
            turn = sitting.game.turn
            assert turn is not None
            awaited = [turn] if sitting.seats[turn].person and not sitting.handed_over else []
            start = self.clock_starts_at()
            limit = start + clock if start is not None and clock else None
        else:
            awaited = [place for place in sitting.people if place not in sitting.ready]
            limit = since + timing.between_deals if sitting.ready or clock else None
        absences = [time for place in awaited if (time := self.away_at(place)) is not None]
        if len(absences) < len(awaited):
            return limit
        given_up = max(absences, default=since)
        return min(given_up, limit or given_up)

    def _turn_began(self) -> float | None:
        """None unless the table is waiting for a person's move."""
        sitting, turn = self.sitting, self.sitting.game.turn
        if sitting.stage is not Stage.PLAYING or sitting.undo or self.running_since is None:
            return None
        if turn is None or not sitting.seats[turn].person:
            return None
        return max(sitting.waiting_since, self.running_since)


def _running_since(sitting: Sitting, moment: Moment) -> float | None:
    """A game runs only with a booked player present, or if nobody is booked, any player."""
    if sitting.stage not in UNDER_WAY:
        return moment.watched_since
    needed = [seat.person for seat in sitting.seats if seat.booked] or sitting.people.values()
    here = [moment.present_since(one) for one in needed if one and one in moment.present]
    return min(here, default=None)
