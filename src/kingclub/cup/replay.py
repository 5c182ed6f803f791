"""From an event to the next state, with no help from the clock or from chance."""

from dataclasses import replace

from kingclub.cup import arrivals, bills, races, roster, turns, undo
from kingclub.cup.bills import Stamp
from kingclub.cup.settings import CupSettings
from kingclub.cup.state import Claim, CupGame, Ending, Notice, Party, Step, Turn
from kingclub.cup.tasks import after_task_event
from kingclub.hosting import Json

# Undo passes over these: they are too small to be worth a step, or are put right by pressing again.
_SMALL_EVENTS = ("own_up", "thumb", "see_race", "tap", "skip", "redare")


def after(party: Party, event: Json) -> Party:
    party = replace(party, events=party.events + 1)
    kind = event["type"]
    match kind:
        case "join" | "add":
            return arrivals.after_join(party, event)
        case "claim":
            return arrivals.after_claim(party, Claim(event["player"], event["phone"], event["at"]))
        case "refuse_claim":
            return arrivals.after_claim_refused(party, event["player"])
        case "groups":
            return roster.after_groups(party, event)
        case "house":
            return replace(
                party,
                settings=CupSettings.model_validate(event["house"]),
                settings_changes=party.settings_changes + 1,
                settings_author=event.get("phone"),
            )
        case "undo":
            return undo.after_undo(party, event.get("by"), event["at"])
    if event.get("final"):
        moved = roster.after_final_leave(party, event["player"])
    else:
        game = _game_after(party, event, Stamp(party.events, event["at"], event["luck"]))
        moved = replace(party, game=game)
        if kind not in _SMALL_EVENTS and (kind != "verdict" or event["losers"]):
            moved = replace(moved, history=undo.history_with(party, _step(party, event)))
    moved_at = party.moved_at if moved.game.turn == party.game.turn else event["at"]
    return replace(moved, moved_at=moved_at, notice=_notice(party, event) or party.notice)


def _step(party: Party, event: Json) -> Step:
    turn = party.game.turn
    player = event.get("player", turn.player if turn else None)
    return Step(party.events, event["type"], event.get("by"), player)


def _notice(party: Party, event: Json) -> Notice | None:
    if event["type"] == "leave":
        return Notice(party.events, "left" if event.get("final") else "removed", event["player"])
    if event["type"] == "verdict" and not event["losers"]:
        race = next(race for race in party.game.races if race.id == event["race"])
        return Notice(party.events, "thumb_unanswered") if race.kind == "thumb" else None
    return None


def _game_after(party: Party, event: Json, stamp: Stamp) -> CupGame:
    game, turn = party.game, party.game.turn
    match event["type"]:
        case "leave":
            return roster.after_leave(game, event["player"])
        case "reseat":
            return roster.after_reseat(game, event["player"], event["place"])
        case "start":
            ring = dict(enumerate(event["ring"]))
            return CupGame(game.seating, Turn(event["first"]), ring, seat_order=game.seat_order)
        case "stop":
            return turns.ended(game, Ending("stopped"))
        case "thumb":
            return races.started(game, "thumb", event["racers"], stamp)
        case "see_race":
            return races.seen(game, event["race"], event["player"])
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
