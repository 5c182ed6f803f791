"""What each person at a King table is sent besides the public view."""

from collections.abc import Sequence

from kingclub.king.cards import fanned
from kingclub.king.deal import Deal
from kingclub.king.legality import legal_moves, objections
from kingclub.king.moves import Phase
from kingclub.play import decisions, order, seating, undo, wire
from kingclub.play.waits import Waits


def own_views(waits: Waits, person_ids: Sequence[str]) -> list[wire.OwnView]:
    state, turn = waits.state, waits.turn
    occupants, deals = state.occupants, state.game.deals
    hands = deals[-1].hands_seen if deals else None
    people = [occupant.person for occupant in occupants]
    allowed = _allowed(waits) if turn is None else _allowed_in_play(waits, turn)
    hosts = order.host_views(state, person_ids, waits.context)
    views = []
    for person_id in person_ids:
        if person_id in people:
            seat = people.index(person_id)
            booked, may = occupants[seat].booked, allowed[seat]
            own: wire.OwnView = {
                "you": seat,
                "hand": fanned(hands[seat]) if hands else (),
                "legal": (),
                "objections": {},
                "booked": booked,
                "may": may,
                "undo_forfeits": booked and "undo" in may and undo.is_alone(waits, seat),
                "open_seats": seating.open_seats(waits, person_id) if turn is None else (),
            }
            if seat == turn:
                _add_moves(own, deals[-1])
        else:
            own = _watchers_view(waits, person_id)
        if person_id in hosts:
            own["hosting"] = hosts[person_id]
        views.append(own)
    return views


def _watchers_view(waits: Waits, person_id: str) -> wire.OwnView:
    return {
        "you": None,
        "hand": (),
        "legal": (),
        "objections": {},
        "booked": False,
        "may": (),
        "undo_forfeits": False,
        "open_seats": seating.open_seats(waits, person_id),
    }


def _add_moves(own: wire.OwnView, deal: Deal) -> None:
    board, hand = deal.board, tuple(own["hand"])
    own["objections"] = refused = objections(board, hand, hand)
    if board.phase is Phase.PLAY:
        own["legal"] = [card for card in hand if card not in refused]
    else:
        own["legal"] = legal_moves(board, hand)


def _allowed(waits: Waits) -> list[list[wire.Action]]:
    """For each seat: between deals, before and after a game, and in a pause."""
    undoers = undo.who_may_undo(waits)
    return [_allowed_at(waits, seat, seat in undoers) for seat in waits.state.game.seats]


def _allowed_at(waits: Waits, seat: int, may_undo: bool) -> list[wire.Action]:
    state = waits.state
    # Also in a pause: a page that is not told to ask its player answers "ready" by itself.
    if seating.must_confirm(state, seat):
        return ["confirm"]
    if waits.is_paused:
        return []
    allowed: list[wire.Action] = ["undo"] if may_undo else []
    if state.occupants[seat].invited:
        allowed.append("accept")
    elif decisions.may_rematch(state):
        allowed.append("rematch")
    elif waits.has_come(seating.may_start_at(waits, seat)):
        allowed.append("start")
    return allowed


def _allowed_in_play(waits: Waits, turn: int) -> list[list[wire.Action]]:
    state, undoers = waits.state, undo.who_may_undo(waits)
    allowed: list[list[wire.Action]] = [
        ["undo"] if seat in undoers else [] for seat in state.game.rules.seats
    ]
    if state.may_have_hint(turn):
        allowed[turn].append("hint")
    if decisions.may_fast_forward(state):
        for actions in allowed:
            actions.append("fast_forward")
    if waits.has_come(waits.hand_over_at):
        for actions in allowed[:turn] + allowed[turn + 1 :]:
            actions.append("hand_over")
    if decisions.may_stop_clock(waits, turn):
        allowed[turn].append("read")
    return allowed
