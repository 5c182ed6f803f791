"""A turn is: pull, act on the rank, wedge. Here are the first and the last."""

from dataclasses import replace

from kingclub.cup import can, events, races, ring
from kingclub.cup.bills import Cause, charge, cleared
from kingclub.cup.rights import Rights, awaited
from kingclub.cup.settings import Action
from kingclub.cup.state import CupGame, Ending, HeldCard, Party, Task, TaskKind, Turn
from kingclub.king.cards import FULL_DECK
from kingclub.refusal import Refusal

_MASTERS = ("thumb", "question")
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


def decide_pull(rights: Rights, turn: Turn, slot: int) -> events.Pulled:
    party, chance = rights.party, rights.context.chance
    if turn.card:
        raise Refusal("cup.refusal.not_now")
    rights.require_acting_for(turn.player)
    if slot not in party.game.ring:
        raise Refusal("cup.refusal.no_such_card")
    drawn = set(party.game.drawn)
    card = chance.choice([card for card in FULL_DECK if card not in drawn])
    moved, broke = ring.pulled(party.game.ring, slot, chance.random())
    is_race = party.settings.actions[card[0]].name in _RACES
    return events.Pulled(
        slot=slot,
        card=card,
        moved=tuple(moved.items()),
        broke=broke and party.settings.ring_breaks,
        racers=races.line_up(party, rights.context) if is_race else (),
        **rights.stamp(),
    )


def decide_wedge(rights: Rights, turn: Turn) -> events.Wedged:
    if not turn.card or turn.task:
        raise Refusal("cup.refusal.not_now")
    rights.require_acting_for(awaited(turn))
    at_risk = turn.to_wedge is not None and rights.party.settings.can_pops
    risk = can.pop_chance(len(rights.party.game.wedged))
    popped = at_risk and rights.context.chance.random() < risk
    return events.Wedged(popped=popped, **rights.stamp())


def after_pull(party: Party, turn: Turn, event: events.Pulled, cause: Cause) -> CupGame:
    card, slot, game = event.card, event.slot, party.game
    angles = {**game.ring, **dict(event.moved)}
    del angles[slot]
    game = cleared(game)
    lost_races = {loser: bill for loser, bill in game.lost_races.items() if loser != turn.player}
    game = replace(game, ring=angles, drawn=(*game.drawn, card), lost_races=lost_races)
    if event.broke:
        return ended(game, Ending("ring", turn.player, cause.luck))
    action = party.settings.actions[card[0]]
    held = HeldCard(turn.player, card)
    turn = replace(turn, card=card, action=action, to_wedge=held)
    if action.name in _MASTERS:
        turn = replace(turn, to_wedge=game.masters.get(action.name))
        return replace(game, turn=turn, masters={**game.masters, action.name: held})
    if event.racers:
        game = races.started(game, action.name, event.racers, cause)
        return replace(game, turn=replace(turn, task=Task("race", turn.player)))
    if kind := _TASKS.get(_effect(action)):
        task = Task(kind, turn.player, fingers=party.settings.fingers)
        return replace(game, turn=replace(turn, task=task))
    payers = _payers(party, action, turn.player)
    game = replace(game, turn=turn)
    return game if payers is None else charge(game, action.name, payers, cause)


def after_wedge(game: CupGame, turn: Turn, popped: bool, cause: Cause) -> CupGame:
    if turn.to_wedge:
        game = replace(game, wedged=(*game.wedged, turn.to_wedge.card))
        if popped:
            return ended(game, Ending("can", turn.to_wedge.player, cause.luck))
    return next_turn(game, turn)


def next_turn(game: CupGame, turn: Turn) -> CupGame:
    if not game.ring:
        return ended(game, Ending("deck"))
    return replace(cleared(game), turn=Turn(game.beside(turn.player)), last_turn_bills=game.bills)


def ended(game: CupGame, ending: Ending) -> CupGame:
    return replace(cleared(game), ending=ending, races=())


def _effect(action: Action) -> str:
    return action.payer if action.name == "custom" else action.name


def _payers(party: Party, action: Action, drawer: int) -> list[int] | None:
    seating = party.game.seating
    match _effect(action):
        case "me" | "drawer":
            return [drawer]
        case "guys":
            return [player for player in seating if party.participants[player].guys]
        case "girls":
            return [player for player in seating if party.participants[player].girls]
        case "social" | "everyone":
            return list(seating)
    return None
