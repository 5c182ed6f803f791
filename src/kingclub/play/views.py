"""What each person at a King table is sent: the public part, and then their own."""

from functools import lru_cache

from kingclub.hosting import Json, Moment
from kingclub.king.cards import fanned
from kingclub.king.legality import legal_moves, objections
from kingclub.king.scoring import Scores, places, totals_of
from kingclub.play import commands
from kingclub.play.sitting import Sitting, Stage
from kingclub.play.timing import Timing
from kingclub.play.waiting import deadline, is_away, may_start
from kingclub.play.wire import board_json, rules_json, sheet_json


def public_view(sitting: Sitting, moment: Moment, timing: Timing) -> Json:
    game, terms, undo = sitting.game, sitting.terms, sitting.undo
    deal = game.deal if game.deals else None
    totals, ranking = _standing(game.scores)
    absent = [bool(seat.person) and seat.person not in moment.present for seat in sitting.seats]
    return {
        "stage": sitting.stage,
        "game_id": sitting.game_id,
        "rules": rules_json(game.rules),
        "friends": terms.friends,
        "title": terms.title,
        "deadline": deadline(sitting, moment, timing),
        "seats": [
            {
                "name": seat.name,
                "character": None if seat.person else seat.character,
                "absent": absent[place],
                "away": absent[place] and is_away(sitting, place, moment, timing),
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
        "undo": undo and {"seat": undo.seat, "agreed": sorted(undo.agreed)},
    }


def own_view(sitting: Sitting, person_id: str, moment: Moment, timing: Timing) -> Json:
    place, deals = sitting.seat_of(person_id), sitting.game.deals
    own: Json = {
        "you": place,
        "hand": (),
        "legal": (),
        "objections": {},
        "booked": False,
        "may": [],
        "open_seats": commands.open_seats(sitting, person_id, moment, timing),
    }
    if place is None:
        return own
    own["booked"] = sitting.seats[place].booked
    own["may"] = _allowed(sitting, place, person_id, moment)
    if deals:
        deal = deals[-1]
        own["hand"] = hand = fanned(deal.seen_by(place))
        if sitting.stage is Stage.PLAYING and deal.board.turn == place:
            own["legal"] = legal = legal_moves(deal.board, hand)
            if legal != hand:
                own["objections"] = objections(deal.board, hand, hand)
    return own


def _allowed(sitting: Sitting, place: int, person_id: str, moment: Moment) -> list[str]:
    allowed = ["undo"] if commands.may_undo(sitting, place) else []
    if sitting.stage is Stage.PLAYING:
        if sitting.may_have_hint(place):
            allowed.append("hint")
        if commands.may_fast_forward(sitting):
            allowed.append("fast_forward")
    elif sitting.stage is Stage.GATHERING and may_start(sitting, person_id, moment):
        allowed.append("start")
    elif commands.may_rematch(sitting):
        allowed.append("rematch")
    return allowed


@lru_cache(maxsize=1024)
def _standing(scores: tuple[Scores, ...]) -> tuple[Scores, tuple[int, ...]]:
    """It changes once a deal, and is shown at every move."""
    totals = totals_of(scores)
    return totals, places(totals)
