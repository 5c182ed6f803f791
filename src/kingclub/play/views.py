"""What each person at a King table is sent: the public part, and then their own."""

from kingclub.hosting import Json, Moment
from kingclub.king.cards import fanned
from kingclub.king.legality import objections
from kingclub.king.scoring import places
from kingclub.play import commands
from kingclub.play.sitting import Sitting, Stage
from kingclub.play.timing import Timing
from kingclub.play.waiting import attending, deadline, may_start
from kingclub.play.wire import board_json, rules_json, sheet_json


def public_view(sitting: Sitting, moment: Moment, timing: Timing) -> Json:
    game, terms, undo = sitting.game, sitting.terms, sitting.undo
    totals = game.totals
    here = attending(sitting, moment, timing)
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
                "absent": bool(seat.person) and seat.person not in moment.present,
                "away": bool(seat.person) and place not in here,
                "ready": place in sitting.ready,
                "cards": len(game.deal.seen_by(place)) if game.deals else 0,
            }
            for place, seat in enumerate(sitting.seats)
        ],
        "draw": sitting.draw,
        "deal_number": len(game.deals),
        "board": board_json(game.deal.board) if game.deals else None,
        "sheet": sheet_json(game),
        "totals": totals,
        "places": places(totals),
        "undo": undo and {"seat": undo.seat, "agreed": sorted(undo.agreed)},
    }


def own_view(sitting: Sitting, person_id: str, moment: Moment, timing: Timing) -> Json:
    place, game = sitting.seat_of(person_id), sitting.game
    own: Json = {
        "you": place,
        "hand": (),
        "legal": (),
        "objections": {},
        "booked": False,
        "may": [],
    }
    own["open_seats"] = commands.open_seats(sitting, person_id, moment, timing)
    if place is None:
        return own
    own["booked"] = sitting.seats[place].booked
    own["may"] = _allowed(sitting, place, person_id, moment)
    if game.deals:
        own["hand"] = hand = fanned(game.deal.seen_by(place))
    if sitting.stage is Stage.PLAYING and game.turn == place:
        own["legal"] = game.view(place).legal
        own["objections"] = objections(game.deal.board, hand, hand)
    return own


def _allowed(sitting: Sitting, place: int, person_id: str, moment: Moment) -> list[str]:
    permits = {
        "start": sitting.stage is Stage.GATHERING and may_start(sitting, person_id, moment),
        "undo": commands.may_undo(sitting, place),
        "hint": sitting.stage is Stage.PLAYING and sitting.may_have_hint(place),
        "fast_forward": commands.may_fast_forward(sitting),
        "rematch": commands.may_rematch(sitting),
    }
    return [name for name, permitted in permits.items() if permitted]
