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
from kingclub.cup.replay import after
from kingclub.cup.rights import Rights
from kingclub.cup.roster import decide_roster
from kingclub.cup.settings import cleaned
from kingclub.cup.state import MAX_SETTINGS_CHANGES, MIN_PLAYERS, Party
from kingclub.cup.tasks import decide_task
from kingclub.cup.turns import decide_pull, decide_wedge
from kingclub.cup.undo import check_undo
from kingclub.hosting import Context, Json
from kingclub.refusal import Refusal

_LUCK = 1_000_000


def stamped(event: Json, context: Context) -> Json:
    return {**event, "at": context.now, "luck": context.chance.randrange(_LUCK)}


def event_for(rights: Rights, command: Command) -> Json | None:
    """None if the command would change nothing."""
    asked = {} if isinstance(command, RosterCommand) else command.model_dump(exclude={"step"})
    event = stamped({**asked, **_outcome(rights, command), "by": rights.player}, rights.context)
    if _substance(after(rights.party, event)) == _substance(rights.party):
        return None if event["type"] != "undo" else event
    if event["type"] == "house" and rights.party.settings_changes >= MAX_SETTINGS_CHANGES:
        raise Refusal("cup.refusal.too_many_changes", count=MAX_SETTINGS_CHANGES)
    return event


def _substance(party: Party) -> object:
    """The state without its bookkeeping."""
    return party.settings, party.participants, party.claims, party.game


def _outcome(rights: Rights, command: Command) -> Json:
    if isinstance(command, RosterCommand):
        return decide_roster(rights, command)
    rights.require_part()
    game = rights.party.game
    match command:
        case ChangeSettings(house=house):
            rights.require_manager()
            return {"house": cleaned(house).model_dump(), "phone": rights.person_id}
        case Manage(type="start"):
            return _decide_start(rights)
        case Undo():
            check_undo(rights, command)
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
    game, chance = rights.party.game, rights.context.chance
    rights.require_manager()
    if game.turn and not game.ending:
        raise Refusal("cup.refusal.not_now")
    if len(game.seating) < MIN_PLAYERS:
        raise Refusal("cup.refusal.too_few", count=MIN_PLAYERS)
    return {"ring": ring.spread(chance), "first": chance.choice(game.seating)}
