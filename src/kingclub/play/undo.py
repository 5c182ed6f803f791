"""Taking a move back: alone, or by a vote."""

from kingclub.hosting import Json
from kingclub.play.sitting import Sitting, Stage
from kingclub.play.waiting import Waiting
from kingclub.refusal import Refusal


def may_undo(waiting: Waiting, place: int) -> bool:
    return _has_move_to_undo(waiting.sitting, place) and not _lacks_consent(waiting, place)


def is_alone(waiting: Waiting, place: int) -> bool:
    """Whether there is nobody to ask."""
    return waiting.attending() <= {place}


def ask(waiting: Waiting, place: int, accepts_forfeit: bool) -> Json:
    sitting = waiting.sitting
    if not _has_move_to_undo(sitting, place):
        raise Refusal("play.not_now")
    if _lacks_consent(waiting, place):
        raise Refusal("play.nobody_to_ask")
    if not is_alone(waiting, place):
        return {"type": "undo_asked", "seat": place, "at": waiting.moment.now}
    # Among friends the player may have expected a vote, which costs nothing.
    if sitting.terms.friends and sitting.seats[place].booked and not accepts_forfeit:
        raise Refusal("play.left_alone")
    return _undo(waiting, place, alone=True)


def vote(waiting: Waiting, place: int, agree: bool, number: int | None) -> Json:
    request, now = waiting.sitting.undo, waiting.moment.now
    if request is None or number not in (None, request.number) or place in request.agreed:
        raise Refusal("play.not_now")
    if not agree:
        return {"type": "undo_refused", "at": now}
    if waiting.attending() <= request.agreed | {place}:
        return _undo(waiting, request.seat, alone=False)
    return {"type": "undo_agreed", "seat": place, "at": now}


def taken_back(sitting: Sitting, place: int) -> tuple[int, int]:
    """How many cards, and how many calls, this seat's undo takes back."""
    board, kept = sitting.game.deal.board, sitting.undo_point(place)
    assert kept is not None
    calls = max(0, len(board.calls) - kept)
    return board.move_count - kept - calls, calls


def _has_move_to_undo(sitting: Sitting, place: int) -> bool:
    # A finished game is in the books or the archive, unless it was only one deal's practice.
    is_open = sitting.stage in (Stage.PLAYING, Stage.SUMMARY) or (
        sitting.stage is Stage.FINISHED and not sitting.terms.booked
    )
    return (
        is_open
        and sitting.terms.helps
        and sitting.undo is None
        and place not in sitting.undo_refused
        and sitting.undo_point(place) is not None
    )


def _lacks_consent(waiting: Waiting, place: int) -> bool:
    """Whether it would change the booked game of others, with none of them here to agree."""
    seats = waiting.sitting.seats
    others = [other for other, seat in enumerate(seats) if seat.booked and other != place]
    return bool(others) and all(map(waiting.is_away, others))


def _undo(waiting: Waiting, place: int, alone: bool) -> Json:
    kept, now = waiting.sitting.undo_point(place), waiting.moment.now
    return {"type": "undo", "seat": place, "moves_kept": kept, "alone": alone, "at": now}
