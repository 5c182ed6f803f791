"""The middle of a turn: choices, rounds, Never have I ever, Waterfall and new rules."""

from dataclasses import replace
from typing import Any

from kingclub.checked import clean_text
from kingclub.cup import events
from kingclub.cup.bills import Cause, charge, with_date
from kingclub.cup.commands import Begin, Name, OwnUp, Pass, TaskCommand, Write
from kingclub.cup.rights import Rights
from kingclub.cup.settings import MAX_TEXT_LENGTH
from kingclub.cup.state import CupGame, MadeRule, Task, TaskKind, Turn
from kingclub.refusal import Refusal

MAX_TOPIC_LENGTH = 40

_ACCEPTS: dict[TaskKind, tuple[str, ...]] = {
    "choose": ("name", "close"),
    "blame": ("name", "close"),
    "race": (),
    "round": ("begin", "pass", "name", "close"),
    "never": ("own_up", "pass", "close"),
    "waterfall": ("begin", "pass", "close"),
    "rule": ("write", "close"),
}


def decide_task(rights: Rights, turn: Turn, command: TaskCommand) -> events.TaskEvent:
    task = turn.task
    if not task or command.type not in _ACCEPTS[task.kind]:
        raise Refusal("cup.refusal.not_now")
    if isinstance(command, OwnUp):
        _check_own_up(rights, task, command)
        return events.OwnedUp(
            player=command.player, statement=command.statement, has=command.has, **rights.stamp()
        )
    # The drawer runs the round, so may press for whoever has the word.
    if rights.player != turn.player:
        rights.require_acting_for(task.speaker)
    match command:
        case Name(player=player):
            rights.require_seated(player)
            if task.kind == "choose" and player == turn.player:
                raise Refusal("cup.refusal.somebody_else")
            return events.Named(player=player, **rights.stamp())
        case Begin(topic=topic, direction=direction):
            goes_either_way = _action(turn) in ("drive", "waterfall")
            if task.under_way or (direction < 0 and not goes_either_way):
                raise Refusal("cup.refusal.not_now")
            topic = clean_text(topic, MAX_TOPIC_LENGTH)
            return events.Begun(topic=topic, direction=direction, **rights.stamp())
        case Write(text=text):
            if not (text := clean_text(text, MAX_TEXT_LENGTH)):
                raise Refusal("cup.refusal.no_text")
            return events.RuleWritten(text=text, **rights.stamp())
        case Pass(back=back):
            has_begun = task.under_way or task.kind == "never"
            if not has_begun or (back and _action(turn) != "drive"):
                raise Refusal("cup.refusal.not_now")
            return events.Passed(back=back, **rights.stamp())
    return events.TaskClosed(**rights.stamp())


def _check_own_up(rights: Rights, task: Task, command: OwnUp) -> None:
    rights.require_seated(command.player)
    if command.statement != task.passes:
        raise Refusal("cup.refusal.too_late")
    if command.player == task.speaker:
        raise Refusal("cup.refusal.own_statement")
    if rights.player != task.speaker:
        rights.require_acting_for(command.player)


def after_task_event(
    game: CupGame, turn: Turn, task: Task, event: events.TaskEvent, cause: Cause
) -> CupGame:
    action = _action(turn)
    done = replace(game, turn=replace(turn, task=None))

    def going_on(**changes: Any) -> CupGame:
        return replace(game, turn=replace(turn, task=replace(task, **changes)))

    match event:
        case events.Named() if action in ("date", "newest_date"):
            pair = frozenset((turn.player, event.player))
            return with_date(done, pair, newest_only=action == "newest_date")
        case events.Named():
            return charge(done, action, [event.player], cause)
        case events.Begun():
            # The drawer's word is not a rhyme for itself; every other round starts with them.
            first = game.beside(turn.player) if action == "rhyme" else turn.player
            return going_on(
                under_way=True, topic=event.topic, direction=event.direction, speaker=first
            )
        case events.RuleWritten():
            return replace(done, rules=(*game.rules, MadeRule(turn.player, event.text)))
        case events.OwnedUp():
            player = {event.player}
            return going_on(marked=task.marked | player if event.has else task.marked - player)
        case events.Passed() if task.kind == "round":
            direction = -task.direction if event.back else task.direction
            speaker = game.beside(task.speaker, direction)
            return going_on(direction=direction, speaker=speaker, passes=task.passes + 1)
        case events.Passed() if task.kind == "never":
            lost = {**task.fingers_lost}
            lost.update({player: lost.get(player, 0) + 1 for player in task.marked})
            if emptied := [player for player in task.marked if lost[player] == task.fingers]:
                return charge(done, action, emptied, cause)
            return going_on(
                fingers_lost=lost,
                marked=frozenset(),
                speaker=game.beside(task.speaker),
                passes=task.passes + 1,
            )
        case events.Passed() if game.beside(task.speaker, task.direction) != turn.player:
            # The next in a Waterfall's chain.
            speaker = game.beside(task.speaker, task.direction)
            return going_on(marked=task.marked | {task.speaker}, speaker=speaker)
        case _ if task.kind == "waterfall" and task.under_way:
            return charge(done, action, game.seating, cause)
    return done


def _action(turn: Turn) -> str:
    return turn.action.name if turn.action else ""
