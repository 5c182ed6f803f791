"""A club in one SQLite file."""

import os
import sqlite3
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, NullPool, StaticPool, create_engine, event
from sqlalchemy.exc import DatabaseError, DBAPIError, SQLAlchemyError

from kingclub.refusal import Refusal
from kingclub.storage.failures import cause_of, sqlite_code
from kingclub.storage.migrating import current_revision
from kingclub.storage.sqlite_files import LOCK_WAIT_SECONDS, check_files, create_file, read_only

_UNKNOWN_REVISION = "unknown"
# The name of a member who has left must not linger in free pages.
_DATA_PRAGMAS = ("foreign_keys=ON", "secure_delete=ON")
_FILE_PRAGMAS = (
    # In WAL mode only FULL syncs at each commit; macOS needs fullfsync besides.
    "synchronous=FULL",
    "fullfsync=ON",
    # 40 MB. Among moves the writer asks for a checkpoint sooner, at a better moment.
    "wal_autocheckpoint=10000",
    # Or a statement that adds many tables' moves writes each page to a temporary file first.
    "temp_store=MEMORY",
    # A log that grew during a long read, such as a backup, shrinks again.
    f"journal_size_limit={48 * 2**20}",
)


def sqlite_engine(file: Path) -> Engine:
    if not file.exists():
        create_file(file)
    engine = create_engine(
        URL.create("sqlite", database=str(file)),
        connect_args={"timeout": LOCK_WAIT_SECONDS, "isolation_level": None},
        hide_parameters=True,
        # The writer keeps getting the same connection, whose page cache is then still valid.
        pool_use_lifo=True,
    )
    event.listen(engine, "connect", _set_pragmas)
    event.listen(engine, "begin", _begin)
    return engine


def single_connection_engine(connection: sqlite3.Connection) -> Engine:
    """For a home with one thread, where no two transactions can overlap."""
    connection.isolation_level = None
    for pragma in _DATA_PRAGMAS:
        connection.execute(f"PRAGMA {pragma}")
    engine = create_engine(
        "sqlite://", creator=lambda: connection, poolclass=StaticPool, hide_parameters=True
    )
    event.listen(engine, "begin", _begin)
    return engine


def run_on_driver(db: Connection, statement: str, values: Sequence[object] = ()) -> None:
    """Begins no transaction, and takes a third of the time of `exec_driver_sql`."""
    try:
        db.connection.cursor().execute(statement, values).close()
    except sqlite3.Error as error:
        raise DBAPIError.instance(statement, None, error, sqlite3.Error) from error


def checkpoint(engine: Engine) -> None:
    """Only for the writer: before SQLite 3.51.3, one that races a commit can lose pages."""
    # One that fails loses nothing, and the log keeps its pages for the next.
    with suppress(SQLAlchemyError), engine.connect() as connection:
        run_on_driver(connection, "PRAGMA wal_checkpoint(PASSIVE)")


def inspect_file(file: Path) -> bool:
    """Whether it holds a club. Refuses, without writing to it, a file that must not be opened."""
    try:
        if file.exists() and not os.access(file, os.R_OK | os.W_OK):
            raise Refusal("storage.read_only", location=file)
        check_files(file)
    except OSError as error:
        raise Refusal("storage.unreachable", location=file, cause=error.strerror) from error
    return file.exists() and revision_of(file) is not None


def revision_of(file: Path, *, with_log: bool = True) -> str | None:
    """None if it is empty. Refuses one that is damaged, newer or not a club's."""
    reader = create_engine(
        "sqlite://", creator=lambda: read_only(file, with_log=with_log), poolclass=NullPool
    )
    try:
        with reader.connect() as connection:
            connection.exec_driver_sql("BEGIN")  # another process may be migrating it
            verdict = connection.exec_driver_sql("PRAGMA quick_check(1)").scalar()
            if verdict != "ok":
                raise Refusal(
                    "storage.damaged", location=file, cause=" ".join(str(verdict).split())
                )
            return current_revision(connection, str(file))
    except DatabaseError as error:
        code = sqlite_code(error)
        # A crash before the switch to WAL leaves a journal, which only a writer can roll back.
        if code == "SQLITE_READONLY_ROLLBACK":
            return _UNKNOWN_REVISION
        is_damaged = code.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_ERROR"))
        key = "storage.damaged" if is_damaged else "storage.unreachable"
        raise Refusal(key, location=file, cause=cause_of(error)) from error


def _set_pragmas(connection: sqlite3.Connection, _: Any) -> None:
    _switch_to_wal(connection)
    for pragma in (*_DATA_PRAGMAS, *_FILE_PRAGMAS):
        connection.execute(f"PRAGMA {pragma}")


def _switch_to_wal(connection: sqlite3.Connection) -> None:
    """When two processes switch a new file at once, SQLite fails one rather than let it wait."""
    give_up = time.monotonic() + LOCK_WAIT_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode=WAL")
            return
        except sqlite3.OperationalError as error:
            if not sqlite_code(error).startswith("SQLITE_BUSY") or time.monotonic() > give_up:
                raise
            time.sleep(0.01)


def _begin(connection: Connection) -> None:
    options = connection.get_execution_options()
    if not options.get("lone_statement"):
        # A reader that turns writer fails at once if it meets a lock; one that starts so waits.
        connection.exec_driver_sql("BEGIN IMMEDIATE" if options.get("writing") else "BEGIN")
