"""The queue of games that wait to be rated: a row for each member and game."""

import zlib
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, bindparam, delete, func, select, update

from kingclub.king.game import Game
from kingclub.rating.hints import forget_hints, unhinted
from kingclub.rating.own_moves import OwnMove, OwnPlay
from kingclub.records.reading import record_from_stored
from kingclub.records.record import Record
from kingclub.runtime import dump_json, load_json
from kingclub.storage.membership import still_members
from kingclub.storage.schema import rating_jobs
from kingclub.storage.upsert import insert_if_new

MAX_WAITING = 100
"""For one member. Beyond it the oldest are dropped, which would weigh next to nothing anyway."""

_WITH_TOO_MANY = (
    select(rating_jobs.c.member_id)
    .where(rating_jobs.c.member_id.in_(bindparam("ids")))
    .group_by(rating_jobs.c.member_id)
    .having(func.count() > bindparam("most"))
)


class Job(NamedTuple):
    member_id: str
    game_id: str
    ended_at: float
    due_at: float
    """From when any process may take it. The one that has it keeps putting this off."""
    body: bytes

    def unpacked(self) -> tuple[Game, list[OwnMove]]:
        """Replays the game, which is too slow for the event loop."""
        record, moves = load_json(zlib.decompress(self.body))
        return record_from_stored(record).game, [
            OwnMove(self.member_id, deal, after, self.ended_at, tuple(undone))
            for deal, after, undone in moves
        ]


class PackedPlay(NamedTuple):
    game_id: str
    jobs: Sequence[Job]


def enqueue(db: Connection, play: OwnPlay, not_before: float | None = None) -> None:
    store(db, pack(db, play, not_before))


def pack(db: Connection, play: OwnPlay, not_before: float | None = None) -> PackedPlay:
    """Only reads. A hint is noted before it is shown, so none that helped can be missed."""
    moves = unhinted(db, play.game_id, play.moves)
    record, jobs = Record(play.game).as_stored(), []
    for member_id in sorted({move.person for move in moves}):
        own = [(move.deal, move.after, move.undone) for move in moves if move.person == member_id]
        body = zlib.compress(dump_json([record, own]))
        jobs.append(Job(member_id, play.game_id, play.at, not_before or play.at, body))
    return PackedPlay(play.game_id, jobs)


def store(db: Connection, packed: PackedPlay) -> None:
    forget_hints(db, packed.game_id)
    if not (member_ids := still_members(db, [job.member_id for job in packed.jobs])):
        return
    rows = [job._asdict() for job in packed.jobs if job.member_id in member_ids]
    db.execute(insert_if_new(db, rating_jobs), rows)
    asked = {"ids": list(member_ids), "most": MAX_WAITING}
    for member_id in db.scalars(_WITH_TOO_MANY, asked).all():
        _drop_oldest(db, member_id)


def next_due(db: Connection, now: float) -> Job | None:
    due = select(rating_jobs).where(rating_jobs.c.due_at <= now)
    row = db.execute(due.order_by(rating_jobs.c.due_at).limit(1)).first()
    return Job(**row._asdict()) if row else None


def claim(db: Connection, now: float, until: float) -> Job | None:
    """Takes the job that has waited longest, and keeps other processes off it for a while."""
    if job := next_due(db, now):
        postpone(db, job, until)
    return job


def postpone(db: Connection, job: Job, until: float) -> bool:
    """Returns False if the job is gone: done elsewhere, or its member has left the club."""
    return bool(db.execute(update(rating_jobs).where(_is(job)).values(due_at=until)).rowcount)


def remove(db: Connection, job: Job) -> bool:
    """Returns False if it was gone already."""
    return bool(db.execute(delete(rating_jobs).where(_is(job))).rowcount)


def due_times(db: Connection, member_id: str) -> Sequence[float]:
    return db.scalars(select(rating_jobs.c.due_at).filter_by(member_id=member_id)).all()


def _is(job: Job) -> ColumnElement[bool]:
    return (rating_jobs.c.member_id == job.member_id) & (rating_jobs.c.game_id == job.game_id)


def _drop_oldest(db: Connection, member_id: str) -> None:
    is_own = rating_jobs.c.member_id == member_id
    newest_first = select(rating_jobs.c.game_id).order_by(rating_jobs.c.ended_at.desc())
    oldest = newest_first.where(is_own).offset(MAX_WAITING)
    db.execute(delete(rating_jobs).where(is_own, rating_jobs.c.game_id.in_(oldest)))
