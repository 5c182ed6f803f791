"""Floor, Heaven and the thumb, raced on the players' own phones and timed by the server."""

from dataclasses import replace

from kingclub.cup.paying import Stamp, charge
from kingclub.cup.rights import has_phone_on
from kingclub.cup.state import Party, Play, Race
from kingclub.hosting import Json, Moment

SECONDS = {"floor": 8, "heaven": 8, "thumb": 20}
_FEWEST_RACERS = 2


def line_up(party: Party, moment: Moment, without: int | None = None) -> list[int]:
    """Those whose phones are on; nobody, if that makes no race."""
    racers = [
        player
        for player in party.play.seating
        if player != without and has_phone_on(party, player, moment)
    ]
    return racers if len(racers) >= _FEWEST_RACERS else []


def started(play: Play, kind: str, racers: list[int], stamp: Stamp) -> Play:
    return replace(play, races=(*play.races, Race(stamp.id, kind, stamp.at, tuple(racers))))


def tapped(play: Play, race_id: int, player: int, at: float) -> Play:
    races = (
        replace(race, times={**race.times, player: max(0.0, at - race.started_at)})
        if race.id == race_id
        else race
        for race in play.races
    )
    return replace(play, races=tuple(races))


def closes_at(party: Party, race: Race, moment: Moment) -> float:
    """There is no need to wait for the last phone: it is the slowest already."""
    if race.times and len(_still_out(party, race, moment)) <= 1:
        return moment.now
    return race.started_at + SECONDS[race.kind]


def verdict(party: Party, race: Race, moment: Moment) -> Json:
    """Phones that have gone are excused. If nobody tapped, nobody was the slowest."""
    finished = [player for player in race.times if player in party.play.seating]
    losers = _still_out(party, race, moment) or finished[1:][-1:]
    return {"type": "verdict", "race": race.id, "losers": losers if finished else []}


def settled(play: Play, race_id: int, losers: list[int], stamp: Stamp) -> Play:
    race = next(race for race in play.races if race.id == race_id)
    play = replace(play, races=tuple(other for other in play.races if other is not race))
    if race.kind != "thumb" and play.turn:
        turn = replace(play.turn, task=None) if losers else _by_hand(play).turn
        play = replace(play, turn=turn)
    return charge(play, race.kind, losers, stamp, race.times) if losers else play


def called_off(play: Play) -> Play:
    """With no race running: the table names the loser of the one that was."""
    return replace(_by_hand(play), races=())


def _by_hand(play: Play) -> Play:
    turn = play.turn
    if turn and turn.task and turn.task.kind == "race":
        return replace(play, turn=replace(turn, task=replace(turn.task, kind="blame")))
    return play


def _still_out(party: Party, race: Race, moment: Moment) -> list[int]:
    return [
        player
        for player in race.racers
        if player not in race.times
        and player in party.play.seating
        and has_phone_on(party, player, moment)
    ]
