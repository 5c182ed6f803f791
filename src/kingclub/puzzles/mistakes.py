"""A member's own mistakes, which come back as puzzles until they are solved."""

import hashlib
import zlib
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, delete, func, select, update

from kingclub.coach.advice import Advice
from kingclub.coach.evaluation import MoveValue, Verdict
from kingclub.hosting import DAY
from kingclub.king.game import Game
from kingclub.rating.mistakes import FoundMistake
from kingclub.records.reading import record_from_stored
from kingclub.records.record import Record
from kingclub.refusal import Missing
from kingclub.runtime import dump_json, load_json
from kingclub.storage.schema import own_mistakes
from kingclub.storage.upsert import insert_if_new

KEPT_OF_A_GAME = 5
MOST_KEPT = 100
INTERVAL_DAYS = (1, 3, 7, 14, 30)
"""After the first miss, the second, and so on. The last one repeats."""


class OwnMistake(NamedTuple):
    position: Game
    advice: Advice
    """On the move that was made in the game."""


class Waiting(NamedTuple):
    due: list[str]
    """The ids, the costliest first."""
    days_to_next: int | None
    """Until the first of the others is due."""


def keep(db: Connection, mistakes: Sequence[FoundMistake]) -> None:
    """The costliest of one member's game. They are due at once."""
    if not mistakes:
        return
    costliest = sorted(mistakes, key=lambda mistake: -mistake.advice.chosen.loss)
    rows = list(map(_row, costliest[:KEPT_OF_A_GAME]))
    db.execute(insert_if_new(db, own_mistakes), rows)
    own = own_mistakes.c.member_id == mistakes[0].member_id
    # Solved ones go first, and then the oldest.
    due_at, made_at, share = own_mistakes.c["due_at", "made_at", "share"]
    ranked = select(own_mistakes.c.id).where(own)
    ranked = ranked.order_by(due_at.is_(None), made_at.desc(), share.desc())
    if surplus := db.scalars(ranked).all()[MOST_KEPT:]:
        db.execute(delete(own_mistakes).where(own, own_mistakes.c.id.in_(surplus)))


def waiting_for(db: Connection, member_id: str, now: float) -> Waiting:
    due_at = own_mistakes.c.due_at
    own = select(own_mistakes.c.id).filter_by(member_id=member_id)
    due = own.where(due_at <= now).order_by(own_mistakes.c.share.desc(), own_mistakes.c.id)
    next_at = db.scalar(own.with_only_columns(func.min(due_at)).where(due_at > now))
    return Waiting(list(db.scalars(due)), _days_until(next_at, now))


def find_mistake(db: Connection, member_id: str, mistake_id: str) -> OwnMistake:
    row = db.execute(select(own_mistakes).filter_by(member_id=member_id, id=mistake_id)).first()
    if row is None:
        raise Missing("puzzles.refusal.no_such_mistake")
    body = load_json(zlib.decompress(row.body))
    game = record_from_stored(body["record"]).game
    assert game.turn is not None
    options = tuple(
        MoveValue(**each | {"verdict": Verdict(each["verdict"])}) for each in body["options"]
    )
    return OwnMistake(game, Advice(game.view(game.turn), options, body["played"]))


def note_try(
    db: Connection, member_id: str, mistake_id: str, solved: bool, now: float
) -> int | None:
    """In how many days it comes back, if it does. A try before it is due changes nothing."""
    key = {"member_id": member_id, "id": mistake_id}
    row = db.execute(select(*own_mistakes.c["misses", "due_at"]).filter_by(**key)).first()
    if row is None or row.due_at is None or row.due_at > now:
        return _days_until(row.due_at if row else None, now)
    due_at = None if solved else now + INTERVAL_DAYS[min(row.misses, len(INTERVAL_DAYS) - 1)] * DAY
    values = {"misses": row.misses + (not solved), "due_at": due_at}
    db.execute(update(own_mistakes).filter_by(**key).values(values))
    return _days_until(due_at, now)


def _days_until(at: float | None, now: float) -> int | None:
    return None if at is None else max(1, round((at - now) / DAY))


def _row(mistake: FoundMistake) -> dict[str, object]:
    game, advice = mistake.position, mistake.advice
    body = {
        "record": Record(game).as_stored(),
        "options": [option._asdict() for option in advice.options],
        "played": advice.played,
    }
    # After an undo, two mistakes may be made in one position.
    place = f"{mistake.game_id} {len(game.deals)} {game.deal.board.moves}"
    return {
        "member_id": mistake.member_id,
        "id": hashlib.sha256(place.encode()).hexdigest()[:12],
        "body": zlib.compress(dump_json(body)),
        "share": mistake.share,
        "misses": 0,
        "due_at": mistake.at,
        "made_at": mistake.at,
    }
