"""What can happen on anybody's turn: the thumb, a tap in a race, being caught, skipping."""

from kingclub.cup import races
from kingclub.cup.commands import Catch, Interruption, SeeRace, Skip, Tap
from kingclub.cup.rights import Rights
from kingclub.cup.state import Race
from kingclub.hosting import Json
from kingclub.refusal import Refusal


def decide_interruption(rights: Rights, command: Interruption) -> Json:
    match command:
        case SeeRace():
            race = _race_to_run(rights, command.race)
            if rights.player not in races.contenders(race, rights.context):
                raise Refusal("cup.refusal.too_late")
            return {"player": rights.player}
        case Tap():
            return _decide_tap(rights, command)
        case Catch():
            _check_catch(rights, command)
        case Skip():
            _check_skip(rights, command)
        case _:
            return _decide_thumb(rights)
    return {}


def _decide_thumb(rights: Rights) -> Json:
    game = rights.party.game
    master = game.masters.get("thumb")
    if not master or master.player != rights.player:
        raise Refusal("cup.refusal.not_master")
    if any(race.kind == "thumb" for race in game.races):
        raise Refusal("cup.refusal.not_now")
    if not (racers := races.line_up(rights.party, rights.context, without=master.player)):
        raise Refusal("cup.refusal.no_racers")
    return {"racers": racers}


def _race_to_run(rights: Rights, race_id: int) -> Race:
    race = next((race for race in rights.party.game.races if race.id == race_id), None)
    if not race or rights.player not in race.racers or rights.player in race.times:
        raise Refusal("cup.refusal.too_late")
    return race


def _decide_tap(rights: Rights, tap: Tap) -> Json:
    if tap.way != _race_to_run(rights, tap.race).kind:
        raise Refusal("cup.refusal.wrong_way")
    return {"player": rights.player}


def _check_catch(rights: Rights, catch: Catch) -> None:
    game = rights.party.game
    rights.require_seated(catch.player)
    if catch.reason == "rule":
        if not game.rules:
            raise Refusal("cup.refusal.no_rules")
    elif not (master := game.masters.get(catch.reason)):
        raise Refusal("cup.refusal.no_master")
    elif master.player == catch.player:
        raise Refusal("cup.refusal.somebody_else")


def _check_skip(rights: Rights, skip: Skip) -> None:
    bills = (bill for bill in rights.party.game.bills if bill.id == skip.bill)
    if not any(skip.player in bill.payers + bill.dates for bill in bills):
        raise Refusal("cup.refusal.too_late")
    if not rights.speaks_for(skip.player):
        raise Refusal("cup.refusal.theirs_to_say", name=rights.party.name_of(skip.player))
