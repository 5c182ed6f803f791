"""What a phone is shown. Everyone sees the same table, and only `you` differs."""

from collections.abc import Sequence
from dataclasses import asdict

from kingclub.cup import can, races, ring
from kingclub.cup.rights import Rights, awaited, has_phone_on
from kingclub.cup.state import Bill, CupGame, Ending, Party, Race, Task, Turn
from kingclub.hosting import Json, Moment


def table_view(party: Party, moment: Moment) -> Json:
    game = party.game
    return {
        "room": party.room,
        "settings": party.settings.model_dump(),
        "names": [player.name for player in party.participants],
        "players": [_player(party, player, moment) for player in game.seating],
        "turn": _turn(game, game.turn) if game.turn and not game.ending else None,
        "ring": _ring(party),
        "can": {
            "cards": list(game.wedged),
            "strain": can.strain(len(game.wedged)) if party.settings.can_pops else 0,
            "risk": can.pop_chance(len(game.wedged)) if party.settings.can_pops else 0,
        },
        "masters": {role: asdict(held) for role, held in game.masters.items()},
        "dates": [sorted(group, key=game.seating.index) for group in game.dates],
        "rules": [asdict(rule) for rule in game.rules],
        "races": [_race(race, moment) for race in game.races],
        "bills": [_bill(party, bill) for bill in game.bills],
        "ending": _ending(party, game.ending) if game.ending else None,
        "undo": bool(party.history),
    }


def own_view(rights: Rights) -> Json:
    game = rights.party.game
    playing = game.turn if not game.ending else None
    return {
        "player": rights.player,
        "takes_part": rights.takes_part,
        "manages": rights.manages,
        "speaks_for": [player for player in game.seating if rights.speaks_for(player)],
        "wait": rights.wait_to_act_for(awaited(playing)) if playing else None,
    }


def _player(party: Party, number: int, moment: Moment) -> Json:
    player = party.participants[number]
    phone = "on" if has_phone_on(party, number, moment) else "away"
    # Drinks are never counted.
    counts_points = party.settings.stakes == "forfeits"
    return {
        "id": number,
        "guys": player.guys,
        "girls": player.girls,
        "phone": phone if player.phone else "none",
        "points": party.game.points.get(number, 0) if counts_points else None,
    }


def _ring(party: Party) -> Json:
    angles = party.game.ring
    can_break = party.settings.ring_breaks
    return {
        "span": ring.span(len(angles)) / 10,
        "breakable": can_break and len(angles) > ring.LEANING_CARDS + 1,
        "cards": [
            {
                "slot": slot,
                "angle": angle / 10,
                "hold": ring.hold(angles, slot) if can_break else "firm",
            }
            for slot, angle in angles.items()
        ],
    }


def _turn(game: CupGame, turn: Turn) -> Json:
    return {
        "player": turn.player,
        "next": game.beside(turn.player),
        "awaited": awaited(turn),
        "card": turn.card,
        "action": turn.action.model_dump() if turn.action else None,
        "task": _task(game, turn, turn.task) if turn.task else None,
        "to_wedge": asdict(turn.to_wedge) if turn.to_wedge else None,
    }


def _task(game: CupGame, turn: Turn, task: Task) -> Json:
    order = game.going_round(turn.player, task.direction)
    return {
        "kind": task.kind,
        "speaker": task.speaker,
        "under_way": task.under_way,
        "topic": task.topic,
        "direction": task.direction,
        "passes": task.passes,
        "marked": sorted(task.marked),
        "order": list(order),
        "ahead": game.beside(task.speaker, task.direction),
        "behind": game.beside(task.speaker, -task.direction),
        "fingers": [task.fingers - task.fingers_lost.get(player, 0) for player in order],
    }


def _race(race: Race, moment: Moment) -> Json:
    return {
        "id": race.id,
        "kind": race.kind,
        "racers": list(race.racers),
        "finished": list(race.times),
        "seconds_left": max(0, race.started_at + races.SECONDS[race.kind] - moment.now),
    }


def _bill(party: Party, bill: Bill) -> Json:
    return {
        "id": bill.id,
        "reason": bill.reason,
        "payers": list(bill.payers),
        "dates": list(bill.dates),
        "skipped": sorted(bill.skipped),
        "dare": _dare(party.settings.dares, bill.dare),
        "times": [[player, round(seconds, 2)] for player, seconds in bill.times.items()],
    }


def _ending(party: Party, ending: Ending) -> Json:
    return {
        "kind": ending.kind,
        "loser": ending.loser,
        "pulled": len(party.game.drawn),
        "dare": _dare(party.settings.grand_forfeits, ending.dare),
    }


def _dare(written: Sequence[str], luck: int) -> str | int:
    """The players' own words, or a variant of the built-in ones."""
    return written[luck % len(written)] if written else luck
