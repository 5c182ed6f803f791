"""Coming and going, at any moment of a game."""

from dataclasses import replace

from kingclub.checked import clean_name, name_key
from kingclub.cup.commands import Groups, Join, Leave, Reseat, RosterCommand
from kingclub.cup.rights import Rights, has_phone_on
from kingclub.cup.state import (
    FEWEST_TO_GO_ON,
    MAX_NAMES,
    MAX_PLAYERS,
    CupGame,
    Participant,
    Party,
    Turn,
)
from kingclub.cup.turns import next_turn
from kingclub.hosting import Json
from kingclub.refusal import Refusal


def decide_roster(rights: Rights, command: RosterCommand) -> Json:
    if isinstance(command, Join):
        return _decide_join(rights, command)
    game = rights.party.game
    rights.require_part()
    rights.require_seated(command.player)
    match command:
        case Groups(player=player) if not rights.speaks_for(player):
            raise Refusal("cup.refusal.theirs_to_say", name=rights.party.participants[player].name)
        case Leave(player=player):
            if rights.player != player:
                rights.require_manager()
            if game.turn and not game.ending and len(game.seating) <= FEWEST_TO_GO_ON:
                raise Refusal("cup.refusal.last_two")
        case Reseat(place=place):
            rights.require_manager()
            if place not in range(len(game.seating)):
                raise Refusal("cup.refusal.no_such_player")
    return {}


def _decide_join(rights: Rights, command: Join) -> Json:
    """A known name gets its old place and points back, unless its phone is here to object."""
    party, with_phone = rights.party, command.type == "join"
    if not with_phone or not party.room:
        rights.require_part()
    if with_phone and not party.room:
        raise Refusal("cup.refusal.one_phone")
    if with_phone and rights.player is not None:
        raise Refusal("cup.refusal.already_in")
    name = clean_name(command.name)
    known = [name_key(player.name) for player in party.participants]
    player = known.index(name_key(name)) if name_key(name) in known else len(known)
    if player in party.game.seating:
        if not with_phone or has_phone_on(party, player, rights.moment):
            raise Refusal("cup.refusal.name_taken", name=name)
    elif len(party.game.seating) >= MAX_PLAYERS:
        raise Refusal("cup.refusal.full", count=MAX_PLAYERS)
    if player >= MAX_NAMES:
        raise Refusal("cup.refusal.too_many_names", count=MAX_NAMES)
    return {"name": name, "player": player, "phone": rights.person_id if with_phone else None}


def after_join(party: Party, event: Json) -> Party:
    """Undo takes back moves, not arrivals, so the newcomer is seated in the past as well."""
    number, phone = event["player"], event["phone"]
    players = [
        replace(old, phone=None) if old.phone == phone else old for old in party.participants
    ]
    players[number : number + 1] = [
        Participant(event["name"], phone, event["guys"], event["girls"])
    ]

    def seated(game: CupGame) -> CupGame:
        return game if number in game.seating else replace(game, seating=(*game.seating, number))

    history = tuple(map(seated, party.history))
    return replace(party, participants=tuple(players), game=seated(party.game), history=history)


def after_groups(party: Party, event: Json) -> Party:
    players, number = list(party.participants), event["player"]
    players[number] = replace(players[number], guys=event["guys"], girls=event["girls"])
    return replace(party, participants=tuple(players))


def after_reseat(game: CupGame, player: int, place: int) -> CupGame:
    others = [other for other in game.seating if other != player]
    return replace(game, seating=(*others[:place], player, *others[place:]))


def after_leave(game: CupGame, player: int) -> CupGame:
    """Their dates and master roles end and their rules stay. A card they held leaves with them."""
    if game.turn and not game.ending:
        game = _turn_without(game, game.turn, player)
    dates = (group - {player} for group in game.dates)
    return replace(
        game,
        seating=tuple(other for other in game.seating if other != player),
        dates=tuple(group for group in dates if len(group) > 1),
        masters={role: held for role, held in game.masters.items() if held.player != player},
    )


def _turn_without(game: CupGame, turn: Turn, player: int) -> CupGame:
    if turn.player == player:
        thumb_races = tuple(race for race in game.races if race.kind == "thumb")
        return next_turn(replace(game, races=thumb_races), turn)
    if turn.to_wedge and turn.to_wedge.player == player:
        turn = replace(turn, to_wedge=None)
    if task := turn.task:
        if task.speaker == player:
            task = replace(task, speaker=game.beside(player, task.direction))
        if task.kind == "never":
            task = replace(task, marked=task.marked - {player, task.speaker})
        elif task.kind == "waterfall" and task.speaker in task.marked:
            # The end of the chain has left, so the one before them closes it.
            last = game.beside(player, -task.direction)
            task = replace(task, speaker=last, marked=task.marked - {last})
        turn = replace(turn, task=task)
    return replace(game, turn=turn)
