"""What each person at a King table is sent: the public part, and then their own."""

from collections.abc import Sequence
from functools import lru_cache

from kingclub.king.cards import fanned
from kingclub.king.legality import legal_moves, objections
from kingclub.king.moves import Phase
from kingclub.king.rules import Rules
from kingclub.king.schedule import History, left_to_name
from kingclub.king.scoring import Scores, places, totals_of
from kingclub.play import decisions, order, seating, undo, wire
from kingclub.play.game_view import board_view, rules_view, sheet_view
from kingclub.play.state import Stage, TableState
from kingclub.play.waits import Waits


def public_view(waits: Waits, next_steps: Sequence[wire.Link]) -> wire.PublicView:
    state, present = waits.state, waits.context.present
    game, config = state.game, state.config
    deal = game.deal if game.deals else None
    totals, ranks = _standing(game.scores, game.rules.seat_count, game.outright_winner)
    shown: wire.PublicView = {
        "stage": state.stage,
        "game_id": state.game_id,
        "rules": rules_view(game.rules),
        "friends": config.friends,
        "title": config.title,
        "is_rematch": state.is_rematch,
        "paused": waits.is_paused,
        "deadline": waits.deadline(),
        "clock_starts_at": waits.clock_starts_at(),
        "handed_over": state.handed_over,
        "seats": [
            {
                "name": occupant.name,
                "character": None if occupant.person else occupant.character,
                "absent": bool(occupant.person) and occupant.person not in present,
                "away": seat in waits.away,
                "invited": occupant.invited,
                "ready": seat in state.ready,
                "cards": len(deal.seen_by(seat)) if deal else 0,
            }
            for seat, occupant in enumerate(state.occupants)
        ],
        "draw": state.draw,
        "deal_number": game.deal_number,
        "deals_dealt": len(game.deals),
        "board": board_view(deal.board) if deal else None,
        "sheet": sheet_view(game),
        "game_finished": game.finished,
        "totals": totals,
        "places": ranks,
        "undo": _undo_request(state),
        "next_steps": next_steps,
    }
    if state.admission.is_locked:
        shown["is_locked"] = True
    if game.rules.quotas and (left := _left_to_name(game.rules, game.named)):
        shown["left_to_name"] = left
    if game.outright_winner is not None:
        shown["outright_winner"] = game.outright_winner
    if state.stage is Stage.FINISHED and (came_out := game.came_out):
        shown["came_out"] = came_out
    return shown


def own_view(waits: Waits, person_id: str) -> wire.OwnView:
    state = waits.state
    seat, deals = state.seat_of(person_id), state.game.deals
    is_playing = seat is not None and waits.turn is not None
    own: wire.OwnView = {
        "you": seat,
        "hand": (),
        "legal": (),
        "objections": {},
        "booked": False,
        "may": (),
        "undo_forfeits": False,
        "open_seats": () if is_playing else seating.open_seats(waits, person_id),
    }
    if hosting := order.host_view(state, person_id, waits.context):
        own["hosting"] = hosting
    if seat is None:
        return own
    own["booked"] = booked = state.occupants[seat].booked
    own["may"] = may = _allowed_in_play(waits, seat) if is_playing else _allowed(waits, seat)
    own["undo_forfeits"] = booked and "undo" in may and undo.is_alone(waits, seat)
    if deals:
        deal = deals[-1]
        own["hand"] = hand = fanned(deal.seen_by(seat))
        if seat == waits.turn:
            own["objections"] = refused = objections(deal.board, hand, hand)
            if deal.board.phase is Phase.PLAY:
                own["legal"] = [card for card in hand if card not in refused]
            else:
                own["legal"] = legal_moves(deal.board, hand)
    return own


def expires_at(waits: Waits) -> float | None:
    """The next end of a wait that shows in somebody's view."""
    ends = [waits.hand_over_at, *waits.away_at.values()]
    if waits.state.stage is Stage.GATHERING:
        for seat in waits.state.people:
            ends += [seating.may_start_at(waits, seat), seating.released_at(waits, seat)]
    return min((end for end in ends if end and not waits.has_come(end)), default=None)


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


def _allowed(waits: Waits, seat: int) -> list[wire.Action]:
    """Between deals, before and after a game, and in a pause."""
    state = waits.state
    # Also in a pause: a page that is not told to ask its player answers "ready" by itself.
    if seating.must_confirm(state, seat):
        return ["confirm"]
    if waits.is_paused:
        return []
    allowed: list[wire.Action] = ["undo"] if undo.may_undo(waits, seat) else []
    if state.occupants[seat].invited:
        allowed.append("accept")
    elif decisions.may_rematch(state):
        allowed.append("rematch")
    elif waits.has_come(seating.may_start_at(waits, seat)):
        allowed.append("start")
    return allowed


def _allowed_in_play(waits: Waits, seat: int) -> list[wire.Action]:
    state, is_in_turn = waits.state, seat == waits.turn
    allowed: list[wire.Action] = ["undo"] if undo.may_undo(waits, seat) else []
    if is_in_turn and state.may_have_hint(seat):
        allowed.append("hint")
    if decisions.may_fast_forward(state):
        allowed.append("fast_forward")
    if not is_in_turn and decisions.may_hand_over(waits, seat):
        allowed.append("hand_over")
    elif is_in_turn and decisions.may_stop_clock(waits, seat):
        allowed.append("read")
    return allowed


@lru_cache(maxsize=1024)
def _standing(
    scores: tuple[Scores, ...], seat_count: int, outright_winner: int | None
) -> tuple[Scores, tuple[int, ...]]:
    """It changes once a deal, and is shown at every move."""
    totals = totals_of(scores, seat_count)
    return totals, places(totals, outright_winner)


@lru_cache(maxsize=1024)
def _left_to_name(rules: Rules, named: History) -> list[wire.LeftToName]:
    left = left_to_name(rules, named) or ()
    return [{"penalties": each.penalties, "trumps": each.trumps} for each in left]
