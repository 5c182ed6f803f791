"""What can happen on anybody's turn: the thumb, a tap in a race, being caught, skipping."""

from kingclub.cup import events, races
from kingclub.cup.commands import Catch, Interruption, SeeRace, Skip, Tap
from kingclub.cup.rights import Rights
from kingclub.cup.state import Race
from kingclub.refusal import Refusal


def decide_interruption(rights: Rights, command: Interruption) -> events.InterruptionEvent:
    match command:
        case SeeRace():
            race, player = _race_and_racer(rights, command.race)
            if player not in races.contenders(race, rights.context):
                raise Refusal("cup.refusal.too_late")
            return events.RaceSeen(race=race.id, player=player, **rights.stamp())
        case Tap(way=way):
            race, player = _race_and_racer(rights, command.race)
            if way != race.kind:
                raise Refusal("cup.refusal.wrong_way")
            return events.Tapped(race=race.id, way=way, player=player, **rights.stamp())
        case Catch(reason=reason, player=player):
            _check_catch(rights, command)
            return events.Caught(reason=reason, player=player, **rights.stamp())
        case Skip(bill=bill, player=player):
            _check_skip(rights, command)
            return events.Skipped(bill=bill, player=player, **rights.stamp())
    return _decide_thumb(rights)


def _decide_thumb(rights: Rights) -> events.ThumbPutDown:
    game = rights.party.game
    master = game.masters.get("thumb")
    if not master or master.player != rights.player:
        raise Refusal("cup.refusal.not_master")
    if any(race.kind == "thumb" for race in game.races):
        raise Refusal("cup.refusal.not_now")
    if not (racers := races.line_up(rights.party, rights.context, without=master.player)):
        raise Refusal("cup.refusal.no_racers")
    return events.ThumbPutDown(racers=racers, **rights.stamp())


def _race_and_racer(rights: Rights, race_id: int) -> tuple[Race, int]:
    race = next((race for race in rights.party.game.races if race.id == race_id), None)
    player = rights.player
    if not race or player is None or player not in race.racers or player in race.times:
        raise Refusal("cup.refusal.too_late")
    return race, player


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
