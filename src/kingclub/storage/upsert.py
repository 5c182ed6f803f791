"""`INSERT ... ON CONFLICT`, which both databases have and SQLAlchemy keeps under two names."""

from functools import cache
from typing import TYPE_CHECKING

from sqlalchemy import Connection, Insert, Table
from sqlalchemy.dialects import sqlite

if TYPE_CHECKING:
    from sqlalchemy.dialects import postgresql


def upsert(db: Connection, table: Table) -> "sqlite.Insert | postgresql.Insert":
    """An insert that has `on_conflict_do_nothing` and `on_conflict_do_update`."""
    return _insert(db.dialect.name, table)


def insert_if_new(db: Connection, table: Table) -> Insert:
    """Skips a row that is there already. The result's `rowcount` says whether one was added."""
    return _insert_if_new(db.dialect.name, table)


def insert_or_add(db: Connection, table: Table) -> Insert:
    """For a table of sums: adds to the row with the same key, if there is one."""
    return _insert_or_add(db.dialect.name, table)


def _insert(dialect: str, table: Table) -> "sqlite.Insert | postgresql.Insert":
    if dialect == "sqlite":
        return sqlite.insert(table)
    from sqlalchemy.dialects import postgresql  # slow to load, and a SQLite club never needs it

    return postgresql.insert(table)


# Building a statement takes longer than running it, and every table waits for the writer.
@cache
def _insert_if_new(dialect: str, table: Table) -> Insert:
    skipping = _insert(dialect, table).on_conflict_do_nothing()
    return skipping.execution_options(preserve_rowcount=True)


@cache
def _insert_or_add(dialect: str, table: Table) -> Insert:
    adding = _insert(dialect, table)
    sums = {it.name: it + adding.excluded[it.name] for it in table.c if not it.primary_key}
    return adding.on_conflict_do_update(index_elements=table.primary_key, set_=sums)
