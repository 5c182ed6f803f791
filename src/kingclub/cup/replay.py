"""From an event to the next state, with no help from the clock or from chance."""

from dataclasses import replace

from kingclub.cup import bills, races, roster, turns
from kingclub.cup.bills import Stamp
from kingclub.cup.settings import CupSettings
from kingclub.cup.state import UNDO_STEPS, CupGame, Ending, Party, Turn
from kingclub.cup.tasks import after_task_event
from kingclub.hosting import Json

# Undo passes over these: they are too small to be worth a step, or are put right by pressing again.
_SMALL_EVENTS = ("own_up", "thumb", "tap", "skip", "redare")


def after(party: Party, event: Json) -> Party:
    party = replace(party, events=party.events + 1)
    kind = event["type"]
    match kind:
        case "join" | "add":
            return roster.after_join(party, event)
        case "groups":
            return roster.after_groups(party, event)
        case "house":
            return replace(party, settings=CupSettings.model_validate(event["house"]))
        case "undo":
            *earlier, last = party.history
            return replace(party, game=last, history=tuple(earlier), moved_at=event["at"])
    game = _game_after(party, event, Stamp(party.events, event["at"], event["luck"]))
    moved_at = party.moved_at if game.turn == party.game.turn else event["at"]
    history = party.history
    if kind not in _SMALL_EVENTS and (kind != "verdict" or event["losers"]):
        # A race cannot be run twice, so going back to one has the table name its loser.
        history = (*history, races.called_off(party.game))[-UNDO_STEPS:]
    return replace(party, game=game, history=history, moved_at=moved_at)


def _game_after(party: Party, event: Json, stamp: Stamp) -> CupGame:
    game, turn = party.game, party.game.turn
    match event["type"]:
        case "leave":
            return roster.after_leave(game, event["player"])
        case "reseat":
            return roster.after_reseat(game, event["player"], event["place"])
        case "start":
            return CupGame(game.seating, Turn(event["first"]), dict(enumerate(event["ring"])))
        case "stop":
            return turns.ended(game, Ending("stopped"))
        case "thumb":
            return races.started(game, "thumb", event["racers"], stamp)
        case "tap":
            return races.tapped(game, event["race"], event["player"], stamp.at)
        case "verdict":
            return races.settled(game, event["race"], event["losers"], stamp)
        case "catch":
            return bills.charge(game, event["reason"], [event["player"]], stamp)
        case "skip":
            return bills.with_skip(game, event["bill"], event["player"])
        case "redare":
            return bills.with_next_dare(game, event["bill"])
        case "pull" if turn:
            return turns.after_pull(party, turn, event, stamp)
        case "wedge" if turn:
            return turns.after_wedge(game, turn, event["popped"], stamp)
        case _ if turn and turn.task:
            return after_task_event(game, turn, turn.task, event, stamp)
    raise ValueError(f"a {event['type']!r} event does not fit this game")
