"""Adding events to the logs of many tables in one statement."""

from collections.abc import Sequence
from typing import NamedTuple

import orjson
from sqlalchemy import Connection, insert, text

from kingclub.storage.failures import Conflict
from kingclub.storage.schema import events
from kingclub.tables.log import Logged

_INSERT = insert(events)
# After a failover PostgreSQL may lack its last commits, and a log with a gap cannot be replayed.
_INSERT_IF_IT_FOLLOWS = text("""
    INSERT INTO events (table_id, seq, command_key, at, body)
    SELECT table_id, seq, command_key, at, body
    FROM json_to_recordset(CAST(:rows AS json)) AS added (
        table_id text, seq integer, command_key text, at float8, body text, previous_at float8
    )
    WHERE previous_at = (
        SELECT at FROM events WHERE table_id = added.table_id AND seq = added.seq - 1
    )
""")


class Addition(NamedTuple):
    table_id: str
    logged: Logged
    previous_at: float
    """The time of the event before it, which tells that event from any other of its number."""


def append_all(db: Connection, additions: Sequence[Addition]) -> None:
    """Raises Conflict, or its cause, unless each event is the next in its log."""
    if db.dialect.name == "sqlite":
        db.execute(_INSERT, [logged.row(table_id) for table_id, logged, _ in additions])
        return
    rows = [logged.row(table_id) | {"previous_at": at} for table_id, logged, at in additions]
    added = db.execute(_INSERT_IF_IT_FOLLOWS, {"rows": orjson.dumps(rows).decode()})
    if added.rowcount != len(rows):
        raise Conflict("storage.conflict")
