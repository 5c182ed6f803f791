"""What a person may ask of a King table, and the event that each request leads to."""

from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from kingclub.checked import Shape
from kingclub.hosting import Json, Moment, Person
from kingclub.king.cards import SEATS
from kingclub.king.legality import why_not
from kingclub.play.opening import start_event
from kingclub.play.sitting import OVER, UNDER_WAY, Sitting, Stage
from kingclub.play.timing import Timing
from kingclub.play.waiting import attending, is_away, may_start
from kingclub.refusal import Refusal


class Sit(Shape):
    type: Literal["sit"]
    seat: Annotated[int, Field(ge=0, le=3)] | None = None


class Play(Shape):
    type: Literal["move"]
    move: str


class Vote(Shape):
    type: Literal["vote"]
    agree: bool


class Ready(Shape):
    type: Literal["ready"]
    deals_done: int
    """Ties the answer to the summary that was read, since it may arrive late."""


class Plain(Shape):
    type: Literal["start", "leave", "undo", "forfeit", "fast_forward", "rematch"]


Command = Sit | Play | Vote | Ready | Plain
COMMAND: TypeAdapter[Command] = TypeAdapter(Annotated[Command, Field(discriminator="type")])
UNORDERED = ("sit", "vote", "ready", "start", "leave", "forfeit", "fast_forward", "rematch")
_UNDOABLE = (Stage.PLAYING, Stage.SUMMARY)


def decide(sitting: Sitting, command: Command, by: Person, moment: Moment, timing: Timing) -> Json:
    if isinstance(command, Sit):
        return _sit(sitting, command.seat, by, moment, timing)
    place = sitting.seat_of(by.id)
    if place is None:
        raise Refusal("play.not_seated")
    stage = sitting.stage
    match command:
        case Play() if stage is Stage.PLAYING:
            return _move(sitting, place, command.move, moment)
        case Vote() if sitting.undo and place not in sitting.undo.agreed:
            return _vote(sitting, place, command.agree, moment, timing)
        case Ready() if (
            is_between_deals(sitting, command.deals_done) and place not in sitting.ready
        ):
            return {"type": "ready", "seat": place, "at": moment.now}
        case Plain(type="start") if stage is Stage.GATHERING:
            if not may_start(sitting, by.id, moment):
                raise Refusal("play.host_starts")
            return start_event(sitting.game.rules, moment)
        case Plain(type="leave") if stage not in OVER:
            return {"type": "leave", "seats": [place], "at": moment.now}
        case Plain(type="undo") if may_undo(sitting, place):
            if attending(sitting, moment, timing) <= {place}:
                return _undo(sitting, place, moment, alone=True)
            return {"type": "undo_asked", "seat": place, "at": moment.now}
        case Plain(type="forfeit") if sitting.seats[place].booked and sitting.may_have_hint(place):
            return {"type": "forfeit", "seat": place, "at": moment.now}
        case Plain(type="fast_forward") if may_fast_forward(sitting):
            return _fast_forward(sitting, moment)
        case Plain(type="rematch") if may_rematch(sitting):
            if sitting.terms.friends:
                # Or a friend who has gone home would be booked for a game that a bot played.
                here = moment.present | {by.id}
                gone = [seat for seat, person in sitting.people.items() if person not in here]
                return {"type": "gather", "gone": gone, "at": moment.now}
            return start_event(sitting.game.rules, moment)
    raise Refusal("play.not_now")


def is_between_deals(sitting: Sitting, deals_done: int) -> bool:
    return sitting.stage in (Stage.DRAW, Stage.SUMMARY) and deals_done == len(sitting.game.scores)


def may_undo(sitting: Sitting, place: int) -> bool:
    return (
        sitting.terms.helps
        and sitting.stage in _UNDOABLE
        and sitting.undo is None
        and place not in sitting.undo_refused
        and sitting.undo_point(place) is not None
    )


def may_fast_forward(sitting: Sitting) -> bool:
    return sitting.stage is Stage.PLAYING and sitting.game.deal.board.is_settled


def may_rematch(sitting: Sitting) -> bool:
    return sitting.terms.booked and sitting.stage in OVER


def open_seats(sitting: Sitting, person_id: str, moment: Moment, timing: Timing) -> list[int]:
    """Where this person may sit down."""
    stage = sitting.stage
    is_gathering = stage is Stage.GATHERING
    is_latecomer = stage in UNDER_WAY and sitting.seat_of(person_id) is None
    if not sitting.terms.friends or not (is_gathering or is_latecomer):
        return []
    free = [place for place in SEATS if not sitting.seats[place].person]
    if is_gathering:
        return free + [place for place in SEATS if is_away(sitting, place, moment, timing)]
    former = dict(sitting.former_seats).get(person_id)
    return [place for place in free if former in (None, place)]


def _sit(sitting: Sitting, wish: int | None, by: Person, moment: Moment, timing: Timing) -> Json:
    if by.name is None:
        raise Refusal("input.no_name")
    places = [
        place for place in open_seats(sitting, by.id, moment, timing) if wish in (None, place)
    ]
    if not places:
        raise Refusal("play.no_seat")
    return {"type": "sit", "seat": places[0], "person": by.id, "name": by.name, "at": moment.now}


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


def _vote(sitting: Sitting, place: int, agree: bool, moment: Moment, timing: Timing) -> Json:
    assert sitting.undo is not None
    if not agree:
        return {"type": "undo_refused", "at": moment.now}
    if attending(sitting, moment, timing) <= sitting.undo.agreed | {place}:
        return _undo(sitting, sitting.undo.seat, moment, alone=False)
    return {"type": "undo_agreed", "seat": place, "at": moment.now}


def _undo(sitting: Sitting, place: int, moment: Moment, alone: bool) -> Json:
    kept = sitting.undo_point(place)
    return {"type": "undo", "seat": place, "moves_kept": kept, "alone": alone, "at": moment.now}
