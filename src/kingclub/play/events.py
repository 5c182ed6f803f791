"""What each stored event does to a table."""

from collections.abc import Callable

from kingclub.hosting import Json
from kingclub.king.game import Game
from kingclub.king.rules import Rules
from kingclub.play.sitting import UNDER_WAY, Seat, Sitting, Stage, Terms, UndoRequest

_RULES_IN_USE: list[tuple[Json, Rules]] = []


def begin(opening: Json, table_id: str) -> Sitting:
    seats = tuple(Seat(**seat) for seat in opening["seats"])
    sitting = Sitting(table_id, Terms(**opening["terms"]), seats, Game(_rules(opening["rules"])))
    return apply(sitting, opening["start"]) if opening["start"] else sitting


def apply(sitting: Sitting, event: Json) -> Sitting:
    return _EFFECTS[event["type"]](sitting, event)


def _rules(stored: Json) -> Rules:
    """Tables with the same rules share one copy of them."""
    for data, rules in _RULES_IN_USE:
        if data == stored:
            return rules
    _RULES_IN_USE.append((stored, Rules.from_full(stored)))
    return _RULES_IN_USE[-1][1]


def _sit(sitting: Sitting, event: Json) -> Sitting:
    if (before := sitting.seat_of(event["person"])) is not None:
        sitting = sitting.vacated(before)
    place = event["seat"]
    sitting = sitting.vacated(place)
    if sitting.stage is Stage.GATHERING and event["person"] not in dict(sitting.seated_at):
        sitting = sitting._replace(seated_at=(*sitting.seated_at, (event["person"], event["at"])))
    reserved = tuple(kept for kept in sitting.reserved if kept[0] != event["person"])
    # A latecomer's seat stays unbooked; `start` books everyone who is there on time.
    seat = Seat(sitting.seats[place].character, event["person"], event["name"])
    return sitting.with_seat(place, seat)._replace(reserved=reserved)


def _leave(sitting: Sitting, event: Json) -> Sitting:
    leaving = [(sitting.people[place], place) for place in event["seats"]]
    if sitting.stage in UNDER_WAY and len(leaving) == len(sitting.people):
        # The last ones keep their names at a game that is now over.
        seats = tuple(seat._replace(booked=False) for seat in sitting.seats)
        return sitting._replace(stage=Stage.ABANDONED, seats=seats, undo=None)
    for _, place in leaving:
        sitting = sitting.vacated(place)
    if sitting.stage not in UNDER_WAY:
        return sitting
    return sitting._replace(former_seats=(*sitting.former_seats, *leaving), undo=None)


def _gather(sitting: Sitting, event: Json) -> Sitting:
    for place in event["gone"]:
        sitting = sitting.vacated(place)
    return _cleared(sitting)


def _rematch_called(sitting: Sitting, event: Json) -> Sitting:
    caller = event["seat"]
    return _cleared(sitting)._replace(
        seats=tuple(seat._replace(booked=False) for seat in sitting.seats),
        is_rematch=True,
        invited=frozenset(sitting.people) - {caller},
        waiting_since=event["at"],
    )


def _rematch_accepted(sitting: Sitting, event: Json) -> Sitting:
    return sitting._replace(invited=sitting.invited - {event["seat"]})


def _cleared(sitting: Sitting) -> Sitting:
    game, requests = Game(sitting.game.rules), sitting.undo_requests
    return Sitting(sitting.table_id, sitting.terms, sitting.seats, game, undo_requests=requests)


def _start(sitting: Sitting, event: Json) -> Sitting:
    reserved = tuple((sitting.people[place], place) for place in sorted(sitting.invited))
    for _, place in reserved:
        sitting = sitting.vacated(place)
    absent = frozenset(event.get("absent", ()))
    for place in sitting.people:
        sitting = sitting.with_booking(place, sitting.terms.booked and place not in absent)
    return _cleared(sitting)._replace(
        reserved=reserved,
        missed_start=absent,
        stage=Stage.DRAW,
        game_id=event["game_id"],
        draw=tuple((place, card) for place, card in event["draw"]),
        waiting_since=event["at"],
    )


def _ready(sitting: Sitting, event: Json) -> Sitting:
    if event["seat"] in sitting.missed_start:
        sitting = sitting.with_booking(event["seat"], sitting.terms.booked)
    since = sitting.waiting_since if sitting.ready else event["at"]
    return sitting._replace(ready=sitting.ready | {event["seat"]}, waiting_since=since)


def _deal(sitting: Sitting, event: Json) -> Sitting:
    game = sitting.game.with_deal(event["dealer"], event["hands"])
    sitting = sitting._replace(draw=(), missed_start=frozenset(), have_read=frozenset())
    return at_position(sitting, game, (), event["at"])


def _move(sitting: Sitting, event: Json) -> Sitting:
    game, choices = sitting.game, sitting.choices
    board = game.deal.board
    if board.turn is not None and sitting.seats[board.turn].person and len(game.legal_moves()) > 1:
        choices = (*choices, (board.turn, board.move_count))
    if board.turn in sitting.idle and not sitting.handed_over:
        sitting = sitting._replace(idle=sitting.idle - {board.turn})
    for move in event["moves"]:
        game = game.play(move)
    return at_position(sitting, game, choices, event["at"])


def _forfeit(sitting: Sitting, event: Json) -> Sitting:
    return sitting.with_booking(event["seat"], False)


def _handed_over(sitting: Sitting, event: Json) -> Sitting:
    return sitting._replace(handed_over=True, idle=sitting.idle | {event["seat"]})


def _reading(sitting: Sitting, event: Json) -> Sitting:
    have_read = sitting.have_read | {event["seat"]}
    return sitting._replace(reading_since=event["at"], have_read=have_read)


def _undo(sitting: Sitting, event: Json) -> Sitting:
    if event["alone"]:
        sitting = _forfeit(sitting, event)
    kept = event["moves_kept"]
    game = sitting.game.rewound(len(sitting.game.deals) - 1, kept)
    choices = tuple(choice for choice in sitting.choices if choice[1] < kept)
    return at_position(sitting, game, choices, event["at"])


def _undo_asked(sitting: Sitting, event: Json) -> Sitting:
    place, number = event["seat"], sitting.undo_requests + 1
    request = UndoRequest(place, frozenset({place}), event["at"], number)
    return sitting._replace(undo=request, undo_requests=number)


def _undo_agreed(sitting: Sitting, event: Json) -> Sitting:
    assert sitting.undo is not None
    agreed = sitting.undo.agreed | {event["seat"]}
    return sitting._replace(undo=sitting.undo._replace(agreed=agreed))


def _undo_refused(sitting: Sitting, event: Json) -> Sitting:
    assert sitting.undo is not None
    refused = sitting.undo_refused | {sitting.undo.seat}
    return sitting._replace(undo=None, undo_refused=refused, waiting_since=event["at"])


def at_position(
    sitting: Sitting, game: Game, choices: tuple[tuple[int, int], ...], at: float
) -> Sitting:
    if game.turn is not None:
        stage = Stage.PLAYING
    elif game.finished or len(game.scores) == sitting.terms.last_deal:
        stage = Stage.FINISHED
    else:
        stage = Stage.SUMMARY
    return sitting._replace(
        game=game,
        stage=stage,
        choices=choices,
        waiting_since=at,
        ready=frozenset(),
        undo=None,
        undo_refused=frozenset(),
        handed_over=False,
        reading_since=None,
    )


_EFFECTS: dict[str, Callable[[Sitting, Json], Sitting]] = {
    "sit": _sit,
    "leave": _leave,
    "gather": _gather,
    "rematch_called": _rematch_called,
    "rematch_accepted": _rematch_accepted,
    "handed_over": _handed_over,
    "reading": _reading,
    "start": _start,
    "ready": _ready,
    "deal": _deal,
    "move": _move,
    "forfeit": _forfeit,
    "undo": _undo,
    "undo_asked": _undo_asked,
    "undo_agreed": _undo_agreed,
    "undo_refused": _undo_refused,
}
