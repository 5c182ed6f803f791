"""Adding events to the logs of many tables in one statement."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, text

from kingclub.runtime import dump_json
from kingclub.storage.failures import Conflict
from kingclub.storage.sqlite import run_on_driver
from kingclub.tables.log import LogEntry
from kingclub.tables.sessions import Session

_INSERT = """
    INSERT INTO events (table_id, seq, command_key, at, body)
    SELECT * FROM (VALUES {}) WHERE column2 >= 0
"""
_ROW = "(?, ?, ?, ?, ?)"
_PADDING = (-1,) * 5
# After a failover PostgreSQL may lack its last commits, and a log with a gap cannot be replayed.
# And the sender may have been signed out through another node, whose notice is still on its way.
_INSERT_IF_IT_FOLLOWS = text("""
    INSERT INTO events (table_id, seq, command_key, at, body)
    SELECT table_id, seq, command_key, at, body
    FROM json_to_recordset(CAST(:rows AS json)) AS added (
        table_id text, seq integer, command_key text, at float8, body text,
        previous_at float8, browser_hash text, member_id text
    )
    WHERE previous_at = (
        SELECT at FROM events WHERE table_id = added.table_id AND seq = added.seq - 1
    ) AND (member_id IS NULL OR EXISTS (
        SELECT FROM browser_members
        WHERE browser_hash = added.browser_hash AND member_id = added.member_id
    ))
""")


class Addition(NamedTuple):
    table_id: str
    entry: LogEntry
    previous_at: float
    """The time of the event before it, which tells that event from any other of its number."""
    session: Session | None

    def row_with_conditions(self) -> dict[str, object]:
        session = self.session._asdict() if self.session else {}
        return {**self.entry.row(self.table_id), "previous_at": self.previous_at, **session}


def append_all(db: Connection, additions: Sequence[Addition]) -> None:
    """Raises Conflict, or its cause, unless each event is the next in its log."""
    if db.dialect.name == "sqlite":
        _insert(db, additions)
        return
    rows = [addition.row_with_conditions() for addition in additions]
    added = db.execute(_INSERT_IF_IT_FOLLOWS, {"rows": dump_json(rows).decode()})
    if added.rowcount != len(rows):
        raise Conflict("storage.conflict")


def _insert(db: Connection, additions: Sequence[Addition]) -> None:
    """One statement in the driver's own terms: the tables stop whenever the writer runs Python."""
    values: list[object] = []
    for table_id, entry, _, _ in additions:
        values += (table_id, *entry)
    # The driver keeps a compiled statement for each length, and long ones are large.
    row_count = 1 << (len(additions) - 1).bit_length()
    values += _PADDING * (row_count - len(additions))
    run_on_driver(db, _INSERT.format(", ".join([_ROW] * row_count)), values)
