"""Taking a move back: alone, or by a vote."""

from kingclub.play.events import UndoAgreed, UndoAsked, Undone, UndoRefused
from kingclub.play.state import Stage, TableState
from kingclub.play.waits import Waits
from kingclub.refusal import Refusal

_OPEN = (Stage.PLAYING, Stage.SUMMARY)


def who_may_undo(waits: Waits) -> set[int]:
    seats = _with_move_to_undo(waits.state)
    return {seat for seat in seats if not _lacks_consent(waits, seat)} if waits.away else seats


def is_alone(waits: Waits, seat: int) -> bool:
    """Whether there is nobody to ask."""
    for other, occupant in enumerate(waits.state.occupants):
        if occupant.person and other != seat and other not in waits.away:
            return False
    return True


def ask(waits: Waits, seat: int, accepts_forfeit: bool) -> UndoAsked | Undone:
    state = waits.state
    if seat not in _with_move_to_undo(state):
        raise Refusal("play.not_now")
    if _lacks_consent(waits, seat):
        raise Refusal("play.nobody_to_ask")
    if not is_alone(waits, seat):
        return UndoAsked(seat=seat, at=waits.context.now)
    # Among friends the player may have expected a vote, which costs nothing.
    if state.config.friends and state.occupants[seat].booked and not accepts_forfeit:
        raise Refusal("play.left_alone")
    return _undo(waits, seat, alone=True)


def vote(
    waits: Waits, seat: int, agree: bool, number: int | None
) -> UndoAgreed | UndoRefused | Undone:
    request, now = waits.state.undo, waits.context.now
    if request is None or number not in (None, request.number) or seat in request.agreed:
        raise Refusal("play.not_now")
    if not agree:
        return UndoRefused(at=now)
    agreed = request.agreed | {seat}
    # A booked player's grace may end during the vote, and a latecomer cannot answer for them.
    booked = _booked_others(waits.state, request.seat)
    if waits.attending() <= agreed and (not booked or booked & agreed):
        return _undo(waits, request.seat, alone=False)
    return UndoAgreed(seat=seat, at=now)


def taken_back(state: TableState, seat: int) -> tuple[int, int]:
    """How many cards, and how many calls, this seat's undo takes back."""
    board, kept = state.game.deal.board, state.undo_point(seat)
    assert kept is not None
    calls = max(0, len(board.calls) - kept)
    return board.move_count - kept - calls, calls


def _with_move_to_undo(state: TableState) -> set[int]:
    # A finished game is in the books or the archive, unless it was only one deal's practice.
    is_open = state.stage in _OPEN or (state.stage is Stage.FINISHED and not state.config.booked)
    # A redeal has shown somebody's cards, which would be played after all.
    if not is_open or not state.config.helps or state.undo or state.game.deal.board.shown:
        return set()
    return dict(state.choices).keys() - state.undo_refused


def _lacks_consent(waits: Waits, seat: int) -> bool:
    """Whether it would change the booked game of others, with none of them here to agree."""
    others = _booked_others(waits.state, seat)
    return bool(others) and others <= waits.away


def _booked_others(state: TableState, seat: int) -> set[int]:
    return {other for other, one in enumerate(state.occupants) if one.booked and other != seat}


def _undo(waits: Waits, seat: int, alone: bool) -> Undone:
    kept = waits.state.undo_point(seat)
    assert kept is not None
    return Undone(seat=seat, moves_kept=kept, alone=alone, at=waits.context.now)
