"""When the club was open. Only that time counts towards a table's expiry."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from kingclub.storage.schema import uptime

RECORD_SECONDS = 600
_LONGEST_GAP = 2 * RECORD_SECONDS


class Span(NamedTuple):
    started_at: float
    ended_at: float


def record(db: Connection, now: float) -> None:
    """After a gap in these records the club was stopped, asleep, or restored from a backup."""
    db.execute(delete(uptime).where(uptime.c.started_at > now))  # the clock has been put back
    last = db.execute(select(uptime).order_by(uptime.c.started_at.desc()).limit(1)).first()
    if last and now - last.ended_at <= _LONGEST_GAP:
        db.execute(update(uptime).filter_by(started_at=last.started_at).values(ended_at=now))
    else:
        db.execute(insert(uptime).values(started_at=now, ended_at=now))


def spans(db: Connection) -> list[Span]:
    return [Span(*row) for row in db.execute(select(uptime).order_by(uptime.c.started_at))]


def downtime_since(start: float, recorded: Sequence[Span]) -> float:
    """Time before the first record counts as downtime, since nothing is known of it."""
    total, covered_to = 0.0, start
    for span in recorded:
        total += max(0.0, span.started_at - covered_to)
        covered_to = max(covered_to, span.ended_at)
    return total
