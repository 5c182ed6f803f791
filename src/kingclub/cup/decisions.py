"""From a command to an event: the command itself, plus whatever time and chance made of it."""

from kingclub.cup import ring
from kingclub.cup.commands import (
    ChangeSettings,
    Command,
    Interruption,
    Manage,
    Pull,
    Redare,
    RosterCommand,
    Undo,
    Wedge,
)
from kingclub.cup.interruptions import decide_interruption
from kingclub.cup.rights import Rights
from kingclub.cup.roster import decide_roster
from kingclub.cup.settings import cleaned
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
    if isinstance(command, RosterCommand):
        return decide_roster(rights, command)
    rights.require_part()
    game = rights.party.game
    match command:
        case ChangeSettings(house=house):
            rights.require_manager()
            return {"house": cleaned(house).model_dump()}
        case Manage(type="start"):
            return _decide_start(rights)
        case Undo():
            _check_undo(rights.party)
            return {}
        case Redare():
            return {}
    if not game.turn or game.ending:
        raise Refusal("cup.refusal.not_playing")
    if isinstance(command, Interruption):
        return decide_interruption(rights, command)
    match command:
        case Manage():
            rights.require_manager()
            return {}
        case Pull(slot=slot):
            return decide_pull(rights, game.turn, slot)
        case Wedge():
            return decide_wedge(rights, game.turn)
    return decide_task(rights, game.turn, command)


def _decide_start(rights: Rights) -> Json:
    game, chance = rights.party.game, rights.moment.chance
    rights.require_manager()
    if game.turn and not game.ending:
        raise Refusal("cup.refusal.not_now")
    if len(game.seating) < MIN_PLAYERS:
        raise Refusal("cup.refusal.too_few", count=MIN_PLAYERS)
    return {"ring": ring.spread(chance), "first": chance.choice(game.seating)}


def _check_undo(party: Party) -> None:
    if not party.history:
        raise Refusal("cup.refusal.nothing_to_undo")
    if len(party.history[-1].seating) > MAX_PLAYERS:
        raise Refusal("cup.refusal.full", count=MAX_PLAYERS)
