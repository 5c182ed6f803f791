"""A table as it is stored: a row that lists it, and the log of its events."""

from collections.abc import Collection
from typing import Any, NamedTuple

from sqlalchemy import Connection, Select, bindparam, delete, func, insert, select, update

from kingclub.hosting import Json, Listing
from kingclub.runtime import dump_json, load_json
from kingclub.storage.schema import events, table_members, tables

_LONGEST_LIST = 100


class LogEntry(NamedTuple):
    seq: int
    command_key: str | None
    at: float
    body: str
    """The event as JSON."""

    @classmethod
    def of(cls, seq: int, command_key: str | None, at: float, event: object) -> "LogEntry":
        return cls(seq, command_key, at, dump_json(event).decode())

    @property
    def event(self) -> object:
        """Plain JSON, which the game's log format reads."""
        return load_json(self.body)

    @property
    def size(self) -> int:
        return len(self.body.encode())

    def row(self, table_id: str) -> dict[str, object]:
        return {"table_id": table_id, **self._asdict()}


_ENTRIES = select(*events.c[LogEntry._fields]).order_by(events.c.seq)
# Built once, since every table's next move waits while one is listed anew.
_RELIST = update(tables).where(tables.c.id == bindparam("table_id"))
_UNSEAT = delete(table_members).filter_by(table_id=bindparam("table_id"))
_SEAT = insert(table_members)


class ListedTable(NamedTuple):
    id: str
    kind: str
    summary: Json
    created_at: float


def create(
    db: Connection, table_id: str, kind: str, first: LogEntry, listing: Listing, expires_at: float
) -> None:
    row = {"id": table_id, "kind": kind, "created_at": first.at, "expires_at": expires_at}
    db.execute(insert(tables), row | {"public": False, "summary": "{}"})
    db.execute(insert(events), first.row(table_id))
    relist(db, table_id, listing)


def relist(db: Connection, table_id: str, listing: Listing) -> None:
    shown = {"public": listing.public, "summary": dump_json(listing.summary).decode()}
    db.execute(_RELIST, {"table_id": table_id, **shown})
    db.execute(_UNSEAT, {"table_id": table_id})
    if rows := [{"table_id": table_id, "member_id": member} for member in listing.members]:
        db.execute(_SEAT, rows)


def whole_table(db: Connection, table_id: str) -> tuple[str | None, list[LogEntry]]:
    """Its kind, or None if there is no such table, and its log."""
    kind = db.scalar(select(tables.c.kind).where(tables.c.id == table_id))
    return kind, events_after(db, table_id, -1)


def events_after(db: Connection, table_id: str, seq: int) -> list[LogEntry]:
    query = _ENTRIES.where(events.c.table_id == table_id, events.c.seq > seq)
    return [LogEntry(*row) for row in db.execute(query)]


def has_command(db: Connection, table_id: str, key: str, after: int) -> bool:
    query = select(events.c.seq).where(events.c.table_id == table_id, events.c.seq > after)
    return db.scalar(query.where(events.c.command_key == key).limit(1)) is not None


def latest_seqs(db: Connection, table_ids: Collection[str]) -> dict[str, int]:
    """Tables that are gone are left out."""
    latest = select(func.max(events.c.seq)).where(events.c.table_id == tables.c.id)
    query = select(tables.c.id, latest.scalar_subquery()).where(tables.c.id.in_(table_ids))
    return {row[0]: row[1] for row in db.execute(query)}


def ends_at(db: Connection, table_id: str, seq: int, at: float) -> bool:
    """False after a rewrite too, since that changes the last event's time."""
    newest = select(events.c.seq, events.c.at).filter_by(table_id=table_id)
    return db.execute(newest.order_by(events.c.seq.desc()).limit(1)).first() == (seq, at)


def unfinished_of(
    db: Connection, member_id: str, kinds: Collection[str] | None = None
) -> list[ListedTable]:
    """Newest first."""
    own = select(tables).join(table_members).where(table_members.c.member_id == member_id)
    return _listed(db, own if kinds is None else own.where(tables.c.kind.in_(kinds)))


def public_tables(db: Connection) -> list[ListedTable]:
    return _listed(db, select(tables).where(tables.c.public))


def count_unfinished(db: Connection, member_id: str) -> int:
    return db.scalar(select(func.count()).where(table_members.c.member_id == member_id)) or 0


def due_to_expire(db: Connection, now: float) -> list[str]:
    return list(db.scalars(select(tables.c.id).where(tables.c.expires_at <= now)))


def postpone_expiry(db: Connection, table_id: str, expires_at: float) -> None:
    db.execute(update(tables).where(tables.c.id == table_id).values(expires_at=expires_at))


def remove(db: Connection, table_id: str) -> None:
    db.execute(delete(tables).where(tables.c.id == table_id))


def _listed(db: Connection, query: Select[Any]) -> list[ListedTable]:
    rows = db.execute(query.order_by(tables.c.created_at.desc()).limit(_LONGEST_LIST))
    return [ListedTable(row.id, row.kind, load_json(row.summary), row.created_at) for row in rows]
