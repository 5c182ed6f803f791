"""What a person may ask of a King table, and the event that each request leads to."""

from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from kingclub.checked import Shape
from kingclub.hosting import Json, Moment, Person
from kingclub.king.legality import why_not
from kingclub.play import seating, undo
from kingclub.play.opening import start_event
from kingclub.play.sitting import OVER, Sitting, Stage
from kingclub.play.waiting import Waiting
from kingclub.refusal import Refusal


class Sit(Shape):
    type: Literal["sit"]
    seat: Annotated[int, Field(ge=0)] | None = None
    on_time: bool = False
    """The sender expects a booked game, so the seat is refused if the game has begun."""


class Play(Shape):
    type: Literal["move"]
    move: str


class Undo(Shape):
    type: Literal["undo"]
    forfeit: bool = False
    """The sender has been warned that, with nobody to ask, it makes the game practice."""


class Vote(Shape):
    type: Literal["vote"]
    agree: bool
    request: int | None = None
    """Ties the answer to the request that was read, since it may arrive late."""


class Ready(Shape):
    type: Literal["ready"]
    deals_done: int
    """Ties the answer to the summary that was read, since it may arrive late."""


class Plain(Shape):
    type: Literal[
        "start", "leave", "forfeit", "fast_forward", "rematch", "decline", "hand_over", "read"
    ]


Command = Sit | Play | Undo | Vote | Ready | Plain
COMMAND: TypeAdapter[Command] = TypeAdapter(Annotated[Command, Field(discriminator="type")])
_UNORDERED = ("sit", "ready", "start", "leave", "forfeit", "fast_forward", "rematch", "decline")


def is_unordered(command: Json) -> bool:
    kind = command.get("type")
    return kind in _UNORDERED or (kind == "vote" and command.get("request") is not None)


def decide(waiting: Waiting, command: Command, by: Person) -> Json:
    sitting, moment = waiting.sitting, waiting.moment
    if isinstance(command, Sit):
        return seating.sit(waiting, by, command.seat, command.on_time)
    place = sitting.seat_of(by.id)
    if place is None:
        raise Refusal("play.not_seated")
    stage = sitting.stage
    match command:
        case Plain(type="leave") if stage not in OVER:
            return {"type": "leave", "seats": [place], "at": moment.now}
        case Ready() if (
            is_between_deals(sitting, command.deals_done) and place not in sitting.ready
        ):
            return {"type": "ready", "seat": place, "at": moment.now}
        case _ if waiting.is_paused:
            raise Refusal("play.paused")
        case Play() if stage is Stage.PLAYING:
            return _move(sitting, place, command.move, moment)
        case Undo():
            return undo.ask(waiting, place, command.forfeit)
        case Vote():
            return undo.vote(waiting, place, command.agree, command.request)
        case Plain(type="start") if stage is Stage.GATHERING:
            return seating.start(waiting, place)
        case Plain(type="forfeit") if sitting.seats[place].booked and sitting.may_have_hint(place):
            return {"type": "forfeit", "seat": place, "at": moment.now}
        case Plain(type="fast_forward") if may_fast_forward(sitting):
            return _fast_forward(sitting, moment)
        case Plain(type="hand_over") if may_hand_over(waiting, place):
            return {"type": "handed_over", "seat": sitting.game.turn, "at": moment.now}
        case Plain(type="read") if may_stop_clock(waiting, place):
            return {"type": "reading", "seat": place, "at": moment.now}
        case Plain(type="rematch") if place in sitting.invited:
            return {"type": "rematch_accepted", "seat": place, "at": moment.now}
        case Plain(type="decline") if place in sitting.invited:
            return {"type": "leave", "seats": [place], "at": moment.now}
        case Plain(type="rematch") if may_rematch(sitting):
            if sitting.terms.friends:
                return {"type": "rematch_called", "seat": place, "at": moment.now}
            return start_event(sitting.game.rules, moment)
    raise Refusal("play.not_now")


def is_between_deals(sitting: Sitting, deals_done: int) -> bool:
    return sitting.stage in (Stage.DRAW, Stage.SUMMARY) and deals_done == len(sitting.game.scores)


def may_fast_forward(sitting: Sitting) -> bool:
    return sitting.stage is Stage.PLAYING and sitting.game.deal.board.is_settled


def may_rematch(sitting: Sitting) -> bool:
    return sitting.terms.booked and sitting.stage in OVER


def may_hand_over(waiting: Waiting, place: int) -> bool:
    return place != waiting.sitting.game.turn and waiting.has_come(waiting.hand_over_at())


def may_stop_clock(waiting: Waiting, place: int) -> bool:
    sitting = waiting.sitting
    is_on_the_clock = place == sitting.game.turn and waiting.clock_starts_at() is not None
    return is_on_the_clock and place not in sitting.have_read


def _move(sitting: Sitting, place: int, move: str, moment: Moment) -> Json:
    deal = sitting.game.deal
    if deal.board.turn != place:
        raise Refusal("play.not_your_turn")
    if reason := why_not(deal.board, deal.seen_by(place), move):
        raise Refusal(reason)
    return {"type": "move", "moves": [move], "at": moment.now}


def _fast_forward(sitting: Sitting, moment: Moment) -> Json:
    deal, moves = sitting.game.deal, []
    while legal := deal.legal_moves():
        moves.append(legal[0])
        deal = deal.play(legal[0])
    return {"type": "move", "moves": moves, "at": moment.now}
