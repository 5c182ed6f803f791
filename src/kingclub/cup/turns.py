"""A turn is: pull, act on the rank, wedge. Here are the first and the last."""

from dataclasses import replace

from kingclub.cup import can, races, ring
from kingclub.cup.house import Action
from kingclub.cup.paying import Stamp, charge
from kingclub.cup.rights import Rights, awaited
from kingclub.cup.state import Ending, Holding, Party, Play, Task, TaskKind, Turn
from kingclub.hosting import Json
from kingclub.king.cards import FULL_DECK
from kingclub.refusal import Refusal

_OFFICES = ("thumb", "question")
_RACES = ("floor", "heaven")
# By an action's name or, for one that the players wrote, by who pays.
_TASKS: dict[str, TaskKind] = {
    "you": "choose",
    "date": "choose",
    "newest_date": "choose",
    "chosen": "choose",
    "floor": "blame",
    "heaven": "blame",
    "loser": "blame",
    "rhyme": "round",
    "categories": "round",
    "drive": "round",
    "never": "never",
    "waterfall": "waterfall",
    "rule": "rule",
}


def decide_pull(rights: Rights, turn: Turn, slot: int) -> Json:
    party, chance = rights.party, rights.moment.chance
    if turn.card:
        raise Refusal("cup.refusal.not_now")
    rights.require_acting_for(turn.player)
    if slot not in party.play.ring:
        raise Refusal("cup.refusal.no_such_card")
    drawn = set(party.play.drawn)
    card = chance.choice([card for card in FULL_DECK if card not in drawn])
    moved, broke = ring.pulled(party.play.ring, slot, chance.random())
    is_race = party.house.actions[card[0]].name in _RACES
    return {
        "card": card,
        "moved": [list(pair) for pair in moved.items()],
        "broke": broke and party.house.ring_breaks,
        "racers": races.line_up(party, rights.moment) if is_race else [],
    }


def decide_wedge(rights: Rights, turn: Turn) -> Json:
    if not turn.card or turn.task:
        raise Refusal("cup.refusal.not_now")
    rights.require_acting_for(awaited(turn))
    at_risk = turn.to_wedge is not None and rights.party.house.can_pops
    risk = can.pop_chance(len(rights.party.play.wedged))
    return {"popped": at_risk and rights.moment.chance.random() < risk}


def after_pull(party: Party, turn: Turn, event: Json, stamp: Stamp) -> Play:
    card, slot, play = event["card"], event["slot"], party.play
    angles = {**play.ring, **dict(event["moved"])}
    del angles[slot]
    play = replace(play, ring=angles, drawn=(*play.drawn, card), bills=())
    if event["broke"]:
        return ended(play, Ending("ring", turn.player, stamp.luck))
    action = party.house.actions[card[0]]
    held = Holding(turn.player, card)
    turn = replace(turn, card=card, action=action, to_wedge=held)
    if action.name in _OFFICES:
        turn = replace(turn, to_wedge=play.masters.get(action.name))
        return replace(play, turn=turn, masters={**play.masters, action.name: held})
    if event["racers"]:
        play = races.started(play, action.name, event["racers"], stamp)
        return replace(play, turn=replace(turn, task=Task("race", turn.player)))
    if kind := _TASKS.get(_effect(action)):
        task = Task(kind, turn.player, fingers=party.house.fingers)
        return replace(play, turn=replace(turn, task=task))
    payers = _payers(party, action, turn.player)
    play = replace(play, turn=turn)
    return play if payers is None else charge(play, action.name, payers, stamp)


def after_wedge(play: Play, turn: Turn, popped: bool, stamp: Stamp) -> Play:
    if turn.to_wedge:
        play = replace(play, wedged=(*play.wedged, turn.to_wedge.card))
        if popped:
            return ended(play, Ending("can", turn.to_wedge.player, stamp.luck))
    return next_turn(play, turn)


def next_turn(play: Play, turn: Turn) -> Play:
    if not play.ring:
        return ended(play, Ending("deck"))
    return replace(play, turn=Turn(play.beside(turn.player)), bills=())


def ended(play: Play, ending: Ending) -> Play:
    return replace(play, ending=ending, races=(), bills=())


def _effect(action: Action) -> str:
    return action.payer if action.name == "custom" else action.name


def _payers(party: Party, action: Action, drawer: int) -> list[int] | None:
    seating = party.play.seating
    match _effect(action):
        case "me" | "drawer":
            return [drawer]
        case "guys":
            return [player for player in seating if party.players[player].guys]
        case "girls":
            return [player for player in seating if party.players[player].girls]
        case "social" | "everyone":
            return list(seating)
    return None
