"""The score pads that a member has opened, so that a finished one can be found again."""

from typing import NamedTuple

from sqlalchemy import Connection, select, update

from kingclub.storage.schema import events, pad_visits, season_games, table_members, tables
from kingclub.storage.upsert import insert_if_new

LISTED_PADS = 500


class VisitedPad(NamedTuple):
    id: str
    summary: str
    """The table's listing, as JSON."""
    opened_at: float
    unfinished: bool
    """Whether this member keeps it, and has neither finished it nor put it away."""


def has_visited(db: Connection, member_id: str, table_id: str) -> bool:
    own = select(pad_visits).filter_by(member_id=member_id, table_id=table_id)
    return db.execute(own).first() is not None


def note_visit(db: Connection, member_id: str, table_id: str) -> None:
    row = {"member_id": member_id, "table_id": table_id}
    db.execute(insert_if_new(db, pad_visits), row)


def pads_of(db: Connection, member_id: str) -> list[VisitedPad]:
    """The unfinished ones, then the others; the newest first."""
    kept = select(table_members.c.table_id).filter_by(member_id=member_id)
    visited = select(pad_visits.c.table_id).filter_by(member_id=member_id)
    unfinished = tables.c.id.in_(kept)
    query = select(tables.c.id, tables.c.summary, tables.c.created_at, unfinished).where(
        tables.c.kind == "pad", tables.c.id.in_(kept.union(visited))
    )
    rows = db.execute(
        query.order_by(unfinished.desc(), tables.c.created_at.desc()).limit(LISTED_PADS)
    )
    return [VisitedPad(*row) for row in rows]


def replace_summary(db: Connection, pad: VisitedPad, summary: str) -> None:
    """Does nothing if the pad has been written in since it was read."""
    db.execute(update(tables).filter_by(id=pad.id, summary=pad.summary).values(summary=summary))


def pads_outside_seasons(db: Connection, member_id: str) -> list[VisitedPad]:
    """Those that the member keeps, and does not merely watch. The newest first."""
    pads = sorted(pads_of(db, member_id), key=lambda pad: -pad.opened_at)
    openings = select(events.c.table_id).where(
        events.c.table_id.in_([pad.id for pad in pads]),
        events.c.seq == 0,
        events.c.body.contains(member_id),
        events.c.table_id.not_in(select(season_games.c.table_id)),
    )
    free = set(db.scalars(openings))
    return [pad for pad in pads if pad.id in free]
