"""What each person at a King table is sent: the public part, and then their own."""

from functools import lru_cache

from kingclub.hosting import Json
from kingclub.king.cards import fanned
from kingclub.king.legality import legal_moves, objections
from kingclub.king.scoring import Scores, places, totals_of
from kingclub.play import commands, seating, undo
from kingclub.play.sitting import Sitting, Stage
from kingclub.play.waiting import Waiting
from kingclub.play.wire import board_json, rules_json, sheet_json


def public_view(waiting: Waiting) -> Json:
    sitting, moment = waiting.sitting, waiting.moment
    game, terms = sitting.game, sitting.terms
    deal = game.deal if game.deals else None
    totals, ranking = _standing(game.scores)
    absent = [bool(seat.person) and seat.person not in moment.present for seat in sitting.seats]
    return {
        "stage": sitting.stage,
        "game_id": sitting.game_id,
        "rules": rules_json(game.rules),
        "friends": terms.friends,
        "title": terms.title,
        "deadline": waiting.deadline(),
        "clock_starts_at": waiting.clock_starts_at(),
        "paused": waiting.is_paused,
        "is_rematch": sitting.is_rematch,
        "handed_over": sitting.handed_over,
        "seats": [
            {
                "name": seat.name,
                "character": None if seat.person else seat.character,
                "absent": absent[place],
                "away": absent[place] and waiting.is_away(place),
                "invited": place in sitting.invited,
                "ready": place in sitting.ready,
                "cards": len(deal.seen_by(place)) if deal else 0,
            }
            for place, seat in enumerate(sitting.seats)
        ],
        "draw": sitting.draw,
        "deal_number": len(game.deals),
        "board": board_json(deal.board) if deal else None,
        "sheet": sheet_json(game),
        "totals": totals,
        "places": ranking,
        "undo": _undo_request(sitting),
    }


def own_view(waiting: Waiting, person_id: str) -> Json:
    sitting = waiting.sitting
    place, deals = sitting.seat_of(person_id), sitting.game.deals
    own: Json = {
        "you": place,
        "hand": (),
        "legal": (),
        "objections": {},
        "booked": False,
        "may": [],
        "open_seats": seating.open_seats(waiting, person_id),
        "undo_forfeits": False,
    }
    if place is None:
        return own
    own["booked"] = sitting.seats[place].booked
    own["may"] = may = [] if waiting.is_paused else _allowed(waiting, place)
    own["undo_forfeits"] = own["booked"] and "undo" in may and undo.is_alone(waiting, place)
    if deals:
        deal = deals[-1]
        own["hand"] = hand = fanned(deal.seen_by(place))
        if sitting.stage is Stage.PLAYING and deal.board.turn == place and not waiting.is_paused:
            own["legal"] = legal = legal_moves(deal.board, hand)
            if legal != hand:
                own["objections"] = objections(deal.board, hand, hand)
    return own


def expires_at(waiting: Waiting) -> float | None:
    """The next end of a wait that shows in somebody's view."""
    sitting = waiting.sitting
    ends = [waiting.hand_over_at(), *map(waiting.away_at, sitting.people)]
    if sitting.stage is Stage.GATHERING:
        for place in sitting.people:
            ends += [seating.may_start_at(waiting, place), seating.released_at(waiting, place)]
    return min((end for end in ends if end and not waiting.has_come(end)), default=None)


def _undo_request(sitting: Sitting) -> Json | None:
    if (request := sitting.undo) is None:
        return None
    cards, calls = undo.taken_back(sitting, request.seat)
    agreed = sorted(request.agreed)
    return {
        "number": request.number,
        "seat": request.seat,
        "agreed": agreed,
        "cards": cards,
        "calls": calls,
    }


def _allowed(waiting: Waiting, place: int) -> list[str]:
    sitting = waiting.sitting
    allowed = ["undo"] if undo.may_undo(waiting, place) else []
    if sitting.stage is Stage.PLAYING:
        if sitting.may_have_hint(place):
            allowed.append("hint")
        if commands.may_fast_forward(sitting):
            allowed.append("fast_forward")
        if commands.may_hand_over(waiting, place):
            allowed.append("hand_over")
        if commands.may_stop_clock(waiting, place):
            allowed.append("read")
    elif place in sitting.invited or commands.may_rematch(sitting):
        allowed.append("rematch")
    elif waiting.has_come(seating.may_start_at(waiting, place)):
        allowed.append("start")
    return allowed


@lru_cache(maxsize=1024)
def _standing(scores: tuple[Scores, ...]) -> tuple[Scores, tuple[int, ...]]:
    """It changes once a deal, and is shown at every move."""
    totals = totals_of(scores)
    return totals, places(totals)
