"""What everybody at a King table is sent. `own_views.py` has the rest."""

from collections.abc import Sequence

from kingclub.king.moves import Phase
from kingclub.king.schedule import left_to_name
from kingclub.play import seating, undo, wire
from kingclub.play.events import Event, Moved, Readied
from kingclub.play.game_view import board_view, board_view_after_card, rules_view, sheet_view
from kingclub.play.state import Stage, TableState
from kingclub.play.waits import Waits


def public_view(waits: Waits, next_steps: Sequence[wire.Link]) -> wire.PublicView:
    state = waits.state
    game, config = state.game, state.config
    changing = _changing(waits, board_view(game.deal.board) if game.deals else None)
    shown: wire.PublicView = {
        **changing,  # type: ignore[typeddict-item]
        "game_id": state.game_id,
        "rules": rules_view(game.rules),
        "friends": config.friends,
        "title": config.title,
        "is_rematch": state.is_rematch,
        "draw": state.draw,
        "deal_number": game.deal_number,
        "deals_dealt": len(game.deals),
        "sheet": sheet_view(game),
        "game_finished": game.finished,
        "totals": game.totals,
        "places": game.places,
        "next_steps": next_steps,
    }
    if state.admission.is_locked:
        shown["is_locked"] = True
    if game.rules.quotas and (left := left_to_name(game.rules, game.named)):
        shown["left_to_name"] = [{"penalties": it.penalties, "trumps": it.trumps} for it in left]
    if game.outright_winner is not None:
        shown["outright_winner"] = game.outright_winner
    if state.stage is Stage.FINISHED and (came_out := game.came_out):
        shown["came_out"] = came_out
    return shown


def changes_after(
    earlier: wire.ChangingView, event: Event, waits: Waits
) -> wire.ChangingView | None:
    """Most events are a card or a "ready", which change nothing else. None after any other."""
    state, board = waits.state, earlier["board"]
    if state.stage is not earlier["stage"]:
        return None
    if type(event) is Moved and len(event.moves) == 1 and board and board["phase"] is Phase.PLAY:
        return _changing(waits, board_view_after_card(board, state.game.deal.board))
    return _changing(waits, board) if type(event) is Readied else None


def expires_at(waits: Waits) -> float | None:
    """The next end of a wait that shows in somebody's view."""
    ends = [waits.hand_over_at, *waits.away_at.values()]
    if waits.state.stage is Stage.GATHERING:
        for seat in waits.state.people:
            ends += [seating.may_start_at(waits, seat), seating.released_at(waits, seat)]
    to_come = [end for end in ends if end and end > waits.context.now]
    return min(to_come) if to_come else None


def _changing(waits: Waits, board: wire.Board | None) -> wire.ChangingView:
    state, present, away = waits.state, waits.context.present, waits.away
    ready, deals = state.ready, state.game.deals
    hands = deals[-1].hands_seen if deals else None
    seats: list[wire.Occupant] = []
    for seat, occupant in enumerate(state.occupants):
        person = occupant.person
        seats.append(
            {
                "name": occupant.name,
                "character": None if person else occupant.character,
                "absent": person not in present if person else False,
                "away": seat in away,
                "invited": occupant.invited,
                "ready": seat in ready,
                "cards": len(hands[seat]) if hands else 0,
            }
        )
    return {
        "stage": state.stage,
        "paused": waits.is_paused,
        "deadline": waits.deadline(),
        "clock_starts_at": waits.clock_starts_at(),
        "handed_over": state.handed_over,
        "seats": seats,
        "board": board,
        "undo": _undo_request(state),
    }


def _undo_request(state: TableState) -> wire.UndoRequest | None:
    if (request := state.undo) is None:
        return None
    cards, calls = undo.taken_back(state, request.seat)
    return {
        "number": request.number,
        "seat": request.seat,
        "agreed": sorted(request.agreed),
        "cards": cards,
        "calls": calls,
    }
