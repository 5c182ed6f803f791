"""Floor, Heaven and the thumb, raced on the players' own phones and timed by the server."""

from dataclasses import replace

from kingclub.cup.bills import Stamp, charge
from kingclub.cup.rights import has_phone_on
from kingclub.cup.state import CupGame, Party, Race
from kingclub.hosting import Json, Moment

SECONDS = {"floor": 8, "heaven": 8, "thumb": 20}
_FEWEST_RACERS = 2


def line_up(party: Party, moment: Moment, without: int | None = None) -> list[int]:
    """Those whose phones are on; nobody, if that makes no race."""
    racers = [
        player
        for player in party.game.seating
        if player != without and has_phone_on(party, player, moment)
    ]
    return racers if len(racers) >= _FEWEST_RACERS else []


def started(game: CupGame, kind: str, racers: list[int], stamp: Stamp) -> CupGame:
    return replace(game, races=(*game.races, Race(stamp.id, kind, stamp.at, tuple(racers))))


def tapped(game: CupGame, race_id: int, player: int, at: float) -> CupGame:
    races = (
        replace(race, times={**race.times, player: max(0.0, at - race.started_at)})
        if race.id == race_id
        else race
        for race in game.races
    )
    return replace(game, races=tuple(races))


def closes_at(party: Party, race: Race, moment: Moment) -> float:
    """There is no need to wait for the last phone: it is the slowest already."""
    if race.times and len(_still_out(party, race, moment)) <= 1:
        return moment.now
    return race.started_at + SECONDS[race.kind]


def verdict(party: Party, race: Race, moment: Moment) -> Json:
    """Phones that have gone are excused. If nobody tapped, nobody was the slowest."""
    finished = [player for player in race.times if player in party.game.seating]
    losers = _still_out(party, race, moment) or finished[1:][-1:]
    return {"type": "verdict", "race": race.id, "losers": losers if finished else []}


def settled(game: CupGame, race_id: int, losers: list[int], stamp: Stamp) -> CupGame:
    race = next(race for race in game.races if race.id == race_id)
    game = replace(game, races=tuple(other for other in game.races if other is not race))
    if race.kind != "thumb" and game.turn:
        turn = replace(game.turn, task=None) if losers else _by_hand(game).turn
        game = replace(game, turn=turn)
    return charge(game, race.kind, losers, stamp, race.times) if losers else game


def called_off(game: CupGame) -> CupGame:
    """With no race running: the table names the loser of the one that was."""
    return replace(_by_hand(game), races=())


def _by_hand(game: CupGame) -> CupGame:
    turn = game.turn
    if turn and turn.task and turn.task.kind == "race":
        return replace(game, turn=replace(turn, task=replace(turn.task, kind="blame")))
    return game


def _still_out(party: Party, race: Race, moment: Moment) -> list[int]:
    return [
        player
        for player in race.racers
        if player not in race.times
        and player in party.game.seating
        and has_phone_on(party, player, moment)
    ]
