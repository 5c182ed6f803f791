"""The only changes ever made to stored events: to a member's name, and to a guest's id."""

from collections.abc import Collection, Sequence

from sqlalchemy import Connection, bindparam, func, select, update

from kingclub.storage.schema import events, table_members
from kingclub.tables.log import LogEntry

_NUDGE_SECONDS = 0.001


def tables_that_know(db: Connection, member_id: str) -> list[str]:
    """Reads every table's log, so it is kept out of the transaction that writes."""
    mention = events.c.body.contains(member_id) | events.c.command_key.startswith(member_id)
    return list(db.scalars(select(events.c.table_id).where(mention).distinct()))


def tables_without(db: Connection, member_id: str, table_ids: Collection[str]) -> list[str]:
    """Those of these tables whose events never name the member."""
    naming = select(events.c.table_id).where(
        events.c.table_id.in_(table_ids), events.c.body.contains(member_id)
    )
    return sorted(set(table_ids) - set(db.scalars(naming.distinct())))


def replace_person(db: Connection, table_ids: Collection[str], old: str, new: str) -> None:
    """An id is random and never shown, so wherever its text occurs, it is that person."""
    for column in (events.c.body, events.c.command_key):
        naming = update(events).where(events.c.table_id.in_(table_ids), column.contains(old))
        db.execute(naming.values({column: func.replace(column, old, new)}))
    listed = update(table_members).where(table_members.c.table_id.in_(table_ids))
    db.execute(listed.filter_by(member_id=old).values(member_id=new))
    _outdate_copies(db, table_ids)


def replace_bodies(db: Connection, table_id: str, entries: Sequence[LogEntry]) -> None:
    one = update(events).filter_by(table_id=table_id, seq=bindparam("number"))
    db.execute(one, [{"number": entry.seq, "body": entry.body} for entry in entries])
    _outdate_copies(db, [table_id])


def _outdate_copies(db: Connection, table_ids: Collection[str]) -> None:
    """A node knows its last event by its time, so it will reload before it next appends."""
    for table_id in table_ids:
        last = db.scalar(select(func.max(events.c.seq)).filter_by(table_id=table_id))
        later = {"at": events.c.at + _NUDGE_SECONDS}
        db.execute(update(events).filter_by(table_id=table_id, seq=last).values(later))
