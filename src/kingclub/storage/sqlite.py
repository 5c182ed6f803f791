"""A club in one SQLite file."""

import os
import secrets
import sqlite3
import time
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, NullPool, StaticPool, create_engine, event
from sqlalchemy.exc import DatabaseError

from kingclub.refusal import Refusal
from kingclub.storage.failures import cause_of, sqlite_code
from kingclub.storage.migrating import current_revision

FILE_NAME = "club.sqlite3"
_LOCK_WAIT_SECONDS = 30
# The name of a member who has left must not linger in free pages.
_DATA_PRAGMAS = ("foreign_keys=ON", "secure_delete=ON")
_FILE_PRAGMAS = (
    # In WAL mode only FULL syncs at each commit; macOS needs fullfsync besides.
    "synchronous=FULL",
    "fullfsync=ON",
    # Every table waits for a checkpoint, and a rarer one takes little longer. This is 16 MB.
    # They stay with the writer: before SQLite 3.51.3, one that races a commit can lose pages.
    "wal_autocheckpoint=4000",
    # A log that grew during a long read, such as a backup, shrinks again.
    f"journal_size_limit={20 * 2**20}",
)


def sqlite_engine(folder: Path) -> Engine:
    file = folder / FILE_NAME
    _prepare_folder(folder)
    if file.exists():
        _inspect_without_writing(file)
    engine = create_engine(
        URL.create("sqlite", database=str(file)),
        connect_args={"timeout": _LOCK_WAIT_SECONDS, "isolation_level": None},
        hide_parameters=True,
        # The writer keeps getting the same connection, whose page cache is then still valid.
        pool_use_lifo=True,
        # The driver keeps a compiled statement for each number of rows, and long ones are large.
        insertmanyvalues_page_size=32,
    )
    # Many rows to a statement, since the writer waits its turn for the interpreter after each.
    engine.dialect.use_insertmanyvalues_wo_returning = True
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


def read_only(file: Path) -> sqlite3.Connection:
    """It sees what is in the write-ahead log, and never copies that into the file."""
    address = f"{file.resolve().as_uri()}?mode=ro"
    return sqlite3.connect(address, uri=True, timeout=_LOCK_WAIT_SECONDS)


def _prepare_folder(folder: Path) -> None:
    # Not tempfile, which on Windows retries almost for ever in a folder that it may not write to.
    probe = folder / f".probe-{secrets.token_hex(4)}"
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        probe.touch()
        probe.unlink()
    except OSError as error:
        raise Refusal("storage.unwritable", place=folder, cause=error.strerror) from error


def _inspect_without_writing(file: Path) -> None:
    if not os.access(file, os.R_OK | os.W_OK):
        raise Refusal("storage.read_only", place=file)
    reader = create_engine("sqlite://", creator=lambda: read_only(file), poolclass=NullPool)
    try:
        with reader.connect() as connection:
            connection.exec_driver_sql("BEGIN")  # another process may be migrating it
            verdict = connection.exec_driver_sql("PRAGMA quick_check(1)").scalar()
            if verdict != "ok":
                raise Refusal("storage.damaged", place=file, cause=" ".join(str(verdict).split()))
            current_revision(connection, str(file))
    except DatabaseError as error:
        code = sqlite_code(error)
        # A crash before the switch to WAL leaves a journal, which only a writer can roll back.
        if code == "SQLITE_READONLY_ROLLBACK":
            return
        is_damaged = code.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_ERROR"))
        key = "storage.damaged" if is_damaged else "storage.unreachable"
        raise Refusal(key, place=file, cause=cause_of(error)) from error


def _set_pragmas(connection: sqlite3.Connection, _: Any) -> None:
    _switch_to_wal(connection)
    for pragma in (*_DATA_PRAGMAS, *_FILE_PRAGMAS):
        connection.execute(f"PRAGMA {pragma}")


def _switch_to_wal(connection: sqlite3.Connection) -> None:
    """When two processes switch a new file at once, SQLite fails one rather than let it wait."""
    give_up = time.monotonic() + _LOCK_WAIT_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode=WAL")
            return
        except sqlite3.OperationalError as error:
            if not sqlite_code(error).startswith("SQLITE_BUSY") or time.monotonic() > give_up:
                raise
            time.sleep(0.01)


def _begin(connection: Connection) -> None:
    # A reader that turns writer fails at once if it meets a lock; one that starts so waits.
    writing = connection.get_execution_options().get("writing")
    connection.exec_driver_sql("BEGIN IMMEDIATE" if writing else "BEGIN")
