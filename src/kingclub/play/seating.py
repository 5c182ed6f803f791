"""Who may sit where, and who may start the game."""

from kingclub.hosting import Json, Person
from kingclub.play.opening import start_event
from kingclub.play.sitting import UNDER_WAY, Stage
from kingclub.play.waiting import Waiting
from kingclub.refusal import Refusal


def open_seats(waiting: Waiting, person_id: str) -> list[int]:
    """Where this person may sit down."""
    sitting = waiting.sitting
    is_seated = sitting.seat_of(person_id) is not None
    is_gathering = sitting.stage is Stage.GATHERING
    is_latecomer = sitting.stage in UNDER_WAY and not is_seated
    if not sitting.terms.friends or not (is_gathering or is_latecomer):
        return []
    free = [place for place, seat in enumerate(sitting.seats) if not seat.person]
    if is_gathering:
        if free or is_seated:
            return free
        return [place for place in sitting.people if waiting.has_come(released_at(waiting, place))]
    if (former := dict(sitting.former_seats).get(person_id)) is not None:
        free = [place for place in free if place == former]
    kept_for_others = {place for person, place in sitting.reserved if person != person_id}
    return [place for place in free if place not in kept_for_others]


def released_at(waiting: Waiting, place: int) -> float | None:
    """Before a game, from when a newcomer who finds no free seat may take this one."""
    sitting, moment, person = waiting.sitting, waiting.moment, waiting.sitting.seats[place].person
    if place in sitting.invited:
        return sitting.waiting_since + waiting.timing.seat_kept
    if person is None or person in moment.present or person == sitting.terms.host:
        return None
    return moment.absent_since(person) + waiting.timing.seat_kept


def may_start_at(waiting: Waiting, place: int) -> float | None:
    """From when this seat's person may start the game that is gathering."""
    sitting = waiting.sitting
    person, host = sitting.people[place], sitting.terms.host
    if sitting.stage is not Stage.GATHERING or place in sitting.invited:
        return None
    if person == host or sitting.is_rematch or sitting.seat_of(host) is None:
        return 0
    seated_at = dict(sitting.seated_at).get(person, 0)
    return max(seated_at, waiting.moment.watched_since) + waiting.timing.host


def sit(waiting: Waiting, by: Person, wish: int | None, on_time: bool) -> Json:
    if by.name is None:
        raise Refusal("input.no_name")
    if on_time and waiting.sitting.stage is not Stage.GATHERING:
        raise Refusal("play.already_started")
    places = [place for place in open_seats(waiting, by.id) if wish in (None, place)]
    if not places:
        raise Refusal("play.no_seat")
    now = waiting.moment.now
    return {"type": "sit", "seat": places[0], "person": by.id, "name": by.name, "at": now}


def start(waiting: Waiting, place: int) -> Json:
    sitting, moment = waiting.sitting, waiting.moment
    if not waiting.has_come(may_start_at(waiting, place)):
        raise Refusal("play.accept_first" if place in sitting.invited else "play.host_starts")
    absent = [
        other
        for other, person in sitting.people.items()
        if other != place and other not in sitting.invited and person not in moment.present
    ]
    return start_event(sitting.game.rules, moment) | {"absent": absent}
