"""Whom a table is waiting for, and until when. All of it follows from events and presence."""

from kingclub.hosting import Moment
from kingclub.play.sitting import UNDER_WAY, Sitting, Stage
from kingclub.play.timing import Timing


def is_away(sitting: Sitting, place: int, moment: Moment, timing: Timing) -> bool:
    """Whether this seat's person has been gone for longer than the grace period."""
    person = sitting.seats[place].person
    if person is None or person in moment.present:
        return False
    return moment.now >= moment.absent_since(person) + timing.grace


def attending(sitting: Sitting, moment: Moment, timing: Timing) -> set[int]:
    """The seats of the people who are here, or only just left."""
    return {place for place in sitting.people if not is_away(sitting, place, moment, timing)}


def may_start(sitting: Sitting, person_id: str, moment: Moment) -> bool:
    """The host starts the game; without the host, anyone seated may."""
    host = sitting.terms.host
    host_is_here = host in moment.present and sitting.seat_of(host) is not None
    return person_id == host or not host_is_here


def deadline(sitting: Sitting, moment: Moment, timing: Timing) -> float | None:
    """When the table moves on by itself. With no player present, it does not."""
    people = sitting.people
    if sitting.stage not in UNDER_WAY or moment.present.isdisjoint(people.values()):
        return None
    if sitting.undo:
        return max(sitting.undo.at, moment.watched_since) + timing.vote
    since = max(sitting.waiting_since, moment.watched_since)
    if sitting.stage is Stage.PLAYING:
        turn = sitting.game.turn
        awaited = [people[turn]] if turn in people else []
        limit = since + sitting.terms.clock if sitting.terms.clock else None
    else:
        awaited = [person for place, person in people.items() if place not in sitting.ready]
        limit = since + timing.between_deals if sitting.ready or sitting.terms.clock else None
    if not moment.present.isdisjoint(awaited):
        return limit
    given_up = max(map(moment.absent_since, awaited)) + timing.grace if awaited else since
    return min(given_up, limit or given_up)
