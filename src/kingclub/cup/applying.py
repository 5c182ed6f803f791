"""From an event to the next state, with no help from the clock or from chance."""

from dataclasses import replace

from kingclub.cup import paying, races, seating, turns
from kingclub.cup.house import House
from kingclub.cup.paying import Stamp
from kingclub.cup.state import UNDO_STEPS, Ending, Party, Play, Turn
from kingclub.cup.tasks import after_task_event
from kingclub.hosting import Json

# Undo passes over these: they are too small to be worth a step, or are put right by pressing again.
_SMALL_EVENTS = ("own_up", "thumb", "tap", "skip", "redare")


def after(party: Party, event: Json) -> Party:
    party = replace(party, events=party.events + 1)
    kind = event["type"]
    match kind:
        case "join" | "add":
            return seating.after_join(party, event)
        case "groups":
            return seating.after_groups(party, event)
        case "house":
            return replace(party, house=House.model_validate(event["house"]))
        case "undo":
            *earlier, last = party.history
            return replace(party, play=last, history=tuple(earlier), moved_at=event["at"])
    play = _play_after(party, event, Stamp(party.events, event["at"], event["luck"]))
    moved_at = party.moved_at if play.turn == party.play.turn else event["at"]
    history = party.history
    if kind not in _SMALL_EVENTS and (kind != "verdict" or event["losers"]):
        # A race cannot be run twice, so going back to one has the table name its loser.
        history = (*history, races.called_off(party.play))[-UNDO_STEPS:]
    return replace(party, play=play, history=history, moved_at=moved_at)


def _play_after(party: Party, event: Json, stamp: Stamp) -> Play:
    play, turn = party.play, party.play.turn
    match event["type"]:
        case "leave":
            return seating.after_leave(play, event["player"])
        case "reseat":
            return seating.after_reseat(play, event["player"], event["place"])
        case "start":
            return Play(play.seating, Turn(event["first"]), dict(enumerate(event["ring"])))
        case "stop":
            return turns.ended(play, Ending("stopped"))
        case "thumb":
            return races.started(play, "thumb", event["racers"], stamp)
        case "tap":
            return races.tapped(play, event["race"], event["player"], stamp.at)
        case "verdict":
            return races.settled(play, event["race"], event["losers"], stamp)
        case "catch":
            return paying.charge(play, event["reason"], [event["player"]], stamp)
        case "skip":
            return paying.with_skip(play, event["bill"], event["player"])
        case "redare":
            return paying.with_next_dare(play, event["bill"])
        case "pull" if turn:
            return turns.after_pull(party, turn, event, stamp)
        case "wedge" if turn:
            return turns.after_wedge(play, turn, event["popped"], stamp)
        case _ if turn and turn.task:
            return after_task_event(play, turn, turn.task, event, stamp)
    raise ValueError(f"a {event['type']!r} event does not fit this game")
