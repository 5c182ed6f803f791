"""One attempt for each member and day, and the ranking that they make."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Literal, NamedTuple

from sqlalchemy import Connection, Row, select, update

from kingclub.daily.days import date_at, end_of
from kingclub.daily.plan import PLAYER_SEAT
from kingclub.daily.progress import AttemptProgress
from kingclub.rating import jobs
from kingclub.rating.own_moves import OwnMove
from kingclub.records.record import Record
from kingclub.runtime import dump_json, load_json
from kingclub.storage.schema import daily_attempts, members, tables
from kingclub.storage.upsert import insert_if_new


class Attempt(NamedTuple):
    date: str
    member_id: str
    name: str | None
    table_id: str
    game_id: str
    repeated: bool
    """Its browser had already seen the day's deals."""
    state: Literal["playing", "finished", "abandoned", "late"]
    """`late` if it was finished after its day."""
    scores: list[int]

    @property
    def total(self) -> int:
        return sum(self.scores)


def register(
    db: Connection, date: str, member_id: str, table_id: str, game_id: str, repeated: bool
) -> str:
    """Returns the table of the member's one attempt, which may be an earlier one."""
    row = {"date": date, "member_id": member_id, "table_id": table_id, "game_id": game_id}
    new = row | {"repeated": repeated, "state": "playing", "scores": "[]"}
    db.execute(insert_if_new(db, daily_attempts), new)
    attempt = attempt_of(db, date, member_id)
    assert attempt is not None
    return attempt.table_id


def note_progress(db: Connection, progress: AttemptProgress) -> None:
    attempt = attempt_by_game(db, progress.game_id)
    if attempt is None:  # the member has left the club
        return
    game = progress.game
    state = "abandoned" if progress.abandoned else "playing"
    if game.finished:
        # Once the day is over anybody can read the deals, so a later finish proves nothing.
        state = "finished" if date_at(progress.at) == attempt.date else "late"
    db.execute(
        update(daily_attempts).where(daily_attempts.c.game_id == progress.game_id),
        {
            "state": state,
            "scores": dump_json([row[PLAYER_SEAT] for row in game.scores]).decode(),
            "record": dump_json(Record(game).as_data()).decode(),
        },
    )
    if (play := progress.own_play) and (moves := rated_moves(attempt, play.moves)):
        # Until the day is over, others are playing these deals.
        jobs.enqueue(db, replace(play, moves=moves), not_before=end_of(attempt.date))


def rated_moves(attempt: Attempt, moves: Iterable[OwnMove]) -> tuple[OwnMove, ...]:
    """Those made with the deals unseen: once the day is over, anybody can read them."""
    return () if attempt.repeated else tuple(it for it in moves if date_at(it.at) == attempt.date)


def attempt_of(db: Connection, date: str, member_id: str) -> Attempt | None:
    own = _ATTEMPTS.where(daily_attempts.c.date == date, daily_attempts.c.member_id == member_id)
    return next(map(_attempt, db.execute(own)), None)


def attempt_by_game(db: Connection, game_id: str) -> Attempt | None:
    return next(
        map(_attempt, db.execute(_ATTEMPTS.where(daily_attempts.c.game_id == game_id))), None
    )


def unfinished_attempts(db: Connection, member_id: str) -> list[Attempt]:
    """Those whose tables still stand, newest first."""
    own = _ATTEMPTS.join(tables, tables.c.id == daily_attempts.c.table_id).where(
        daily_attempts.c.member_id == member_id, daily_attempts.c.state == "playing"
    )
    return list(map(_attempt, db.execute(own.order_by(daily_attempts.c.date.desc()))))


def ranking(db: Connection, date: str) -> list[tuple[int | None, Attempt]]:
    """Finished attempts with their ranks, which ties share; then the rest, with none."""
    attempts = map(_attempt, db.execute(_ATTEMPTS.where(daily_attempts.c.date == date)))
    in_order = sorted(
        attempts, key=lambda one: (one.state != "finished", -len(one.scores), -one.total)
    )
    ranks: dict[int, int] = {}
    return [
        (ranks.setdefault(attempt.total, rank) if attempt.state == "finished" else None, attempt)
        for rank, attempt in enumerate(in_order, 1)
    ]


_ATTEMPTS = select(
    *(column for column in daily_attempts.c if column.name != "record"), members.c.name
).join(members)


def _attempt(row: Row[*tuple[object, ...]]) -> Attempt:
    return Attempt(**row._asdict() | {"scores": load_json(row.scores)})
