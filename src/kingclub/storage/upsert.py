"""`INSERT ... ON CONFLICT`, which both databases have and SQLAlchemy keeps under two names."""

from typing import TYPE_CHECKING

from sqlalchemy import Connection, Table
from sqlalchemy.dialects import sqlite

if TYPE_CHECKING:
    from sqlalchemy.dialects import postgresql


def upsert(db: Connection, table: Table) -> "sqlite.Insert | postgresql.Insert":
    """An insert that has `on_conflict_do_nothing` and `on_conflict_do_update`."""
    if db.dialect.name == "sqlite":
        return sqlite.insert(table)
    from sqlalchemy.dialects import postgresql  # slow to load, and a SQLite club never needs it

    return postgresql.insert(table)
