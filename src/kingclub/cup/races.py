"""Floor, Heaven and the thumb, raced on the players' own phones and timed by the server."""

from dataclasses import replace

from kingclub.cup import events
from kingclub.cup.bills import Cause, charge
from kingclub.cup.rights import has_phone_on
from kingclub.cup.state import CupGame, Party, Race
from kingclub.hosting import Context

SECONDS = {"floor": 8, "heaven": 8, "thumb": 20}
CONFIRM_SECONDS = 3
"""A phone that has not shown the race by then is asleep or cut off, whatever its socket says."""
_FEWEST_RACERS = 2


def line_up(party: Party, context: Context, without: int | None = None) -> tuple[int, ...]:
    """Those whose phones are on; nobody, if that makes no race."""
    racers = [
        player
        for player in party.game.seating
        if player != without and has_phone_on(party, player, context)
    ]
    return tuple(racers) if len(racers) >= _FEWEST_RACERS else ()


def started(game: CupGame, kind: str, racers: tuple[int, ...], cause: Cause) -> CupGame:
    return replace(game, races=(*game.races, Race(cause.id, kind, cause.at, racers)))


def seen(game: CupGame, race_id: int, player: int) -> CupGame:
    races = (
        replace(race, seen_by=race.seen_by | {player}) if race.id == race_id else race
        for race in game.races
    )
    return replace(game, races=tuple(races))


def contenders(race: Race, context: Context) -> list[int]:
    """The racers, less those whose phones are known to have missed the start."""
    if context.now < race.started_at + CONFIRM_SECONDS:
        return list(race.racers)
    return [player for player in race.racers if player in race.seen_by or player in race.times]


def tapped(game: CupGame, race_id: int, player: int, at: float) -> CupGame:
    races = (
        replace(race, times={**race.times, player: max(0.0, at - race.started_at)})
        if race.id == race_id
        else race
        for race in game.races
    )
    return replace(game, races=tuple(races))


def closes_at(party: Party, race: Race, context: Context) -> float:
    """There is no need to wait for the last phone: it is the slowest already."""
    deadline = race.started_at + SECONDS[race.kind]
    still_out = _still_out(party, race, context)
    if not race.times or len(race.seen_by.intersection(still_out)) > 1:
        return deadline
    if race.seen_by.issuperset(still_out):
        return context.now
    return min(deadline, race.started_at + CONFIRM_SECONDS)


def verdict(party: Party, race: Race, context: Context) -> events.RaceJudged:
    """Phones that have gone or never showed it are excused. With no tap, nobody loses."""
    finished = [player for player in race.times if player in party.game.seating]
    losers = _still_out(party, race, context) or finished[1:][-1:]
    return events.RaceJudged(
        race=race.id, losers=tuple(losers) if finished else (), **events.stamp(context)
    )


def settled(game: CupGame, race_id: int, losers: tuple[int, ...], cause: Cause) -> CupGame:
    race = next(race for race in game.races if race.id == race_id)
    game = replace(game, races=tuple(other for other in game.races if other is not race))
    if race.kind != "thumb" and game.turn:
        turn = replace(game.turn, task=None) if losers else _by_hand(game).turn
        game = replace(game, turn=turn)
    return charge(game, race.kind, losers, cause, race.times) if losers else game


def called_off(game: CupGame) -> CupGame:
    """With no race running: the table names the loser of the one that was."""
    return replace(_by_hand(game), races=())


def _by_hand(game: CupGame) -> CupGame:
    turn = game.turn
    if turn and turn.task and turn.task.kind == "race":
        return replace(game, turn=replace(turn, task=replace(turn.task, kind="blame")))
    return game


def _still_out(party: Party, race: Race, context: Context) -> list[int]:
    return [
        player
        for player in contenders(race, context)
        if player not in race.times
        and player in party.game.seating
        and has_phone_on(party, player, context)
    ]
