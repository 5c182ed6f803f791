"""From a command to an event: the command itself, plus whatever time and chance made of it."""

from kingclub.cup import ring
from kingclub.cup.asides import decide_aside
from kingclub.cup.commands import (
    AsideCommand,
    Command,
    Manage,
    Pull,
    Redare,
    SeatCommand,
    SetHouse,
    Undo,
    Wedge,
)
from kingclub.cup.house import tidied
from kingclub.cup.rights import Rights
from kingclub.cup.seating import decide_seat
from kingclub.cup.state import MAX_PLAYERS, MIN_PLAYERS, Party
from kingclub.cup.tasks import decide_task
from kingclub.cup.turns import decide_pull, decide_wedge
from kingclub.hosting import Json, Moment
from kingclub.refusal import Refusal

_LUCK = 1_000_000


def stamped(event: Json, moment: Moment) -> Json:
    return {**event, "at": moment.now, "luck": moment.chance.randrange(_LUCK)}


def event_for(rights: Rights, command: Command) -> Json:
    return stamped({**command.model_dump(), **_outcome(rights, command)}, rights.moment)


def _outcome(rights: Rights, command: Command) -> Json:
    if isinstance(command, SeatCommand):
        return decide_seat(rights, command)
    rights.require_part()
    play = rights.party.play
    match command:
        case SetHouse(house=house):
            rights.require_manager()
            return {"house": tidied(house).model_dump()}
        case Manage(type="start"):
            return _decide_start(rights)
        case Undo():
            _check_undo(rights.party)
            return {}
        case Redare():
            return {}
    if not play.turn or play.ending:
        raise Refusal("cup.refusal.not_playing")
    if isinstance(command, AsideCommand):
        return decide_aside(rights, command)
    match command:
        case Manage():
            rights.require_manager()
            return {}
        case Pull(slot=slot):
            return decide_pull(rights, play.turn, slot)
        case Wedge():
            return decide_wedge(rights, play.turn)
    return decide_task(rights, play.turn, command)


def _decide_start(rights: Rights) -> Json:
    play, chance = rights.party.play, rights.moment.chance
    rights.require_manager()
    if play.turn and not play.ending:
        raise Refusal("cup.refusal.not_now")
    if len(play.seating) < MIN_PLAYERS:
        raise Refusal("cup.refusal.too_few", count=MIN_PLAYERS)
    return {"ring": ring.spread(chance), "first": chance.choice(play.seating)}


def _check_undo(party: Party) -> None:
    if not party.history:
        raise Refusal("cup.refusal.nothing_to_undo")
    if len(party.history[-1].seating) > MAX_PLAYERS:
        raise Refusal("cup.refusal.full", count=MAX_PLAYERS)
