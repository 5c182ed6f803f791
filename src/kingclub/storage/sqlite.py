"""A club in one SQLite file."""

import sqlite3
import tempfile
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, NullPool, create_engine, event
from sqlalchemy.exc import DatabaseError

from kingclub.refusal import Refusal
from kingclub.storage.migrating import current_revision

FILE_NAME = "club.sqlite3"
_LOCK_WAIT_SECONDS = 30
# In WAL mode only synchronous=FULL syncs at each commit; macOS needs fullfsync besides.
_PRAGMAS = ("journal_mode=WAL", "synchronous=FULL", "fullfsync=ON", "foreign_keys=ON")


def sqlite_engine(folder: Path) -> Engine:
    _prepare_folder(folder)
    file = folder / FILE_NAME
    if file.exists():
        _inspect_without_writing(file)
    engine = create_engine(
        URL.create("sqlite", database=str(file)),
        connect_args={"timeout": _LOCK_WAIT_SECONDS, "isolation_level": None},
        hide_parameters=True,
    )
    event.listen(engine, "connect", _set_pragmas)
    event.listen(engine, "begin", _begin)
    return engine


def _prepare_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise Refusal("storage.unwritable", place=folder, cause=error.strerror) from error


def _inspect_without_writing(file: Path) -> None:
    address = f"{file.resolve().as_uri()}?mode=ro"
    reader = create_engine(
        "sqlite://", creator=lambda: sqlite3.connect(address, uri=True), poolclass=NullPool
    )
    try:
        with reader.connect() as connection:
            verdict = connection.exec_driver_sql("PRAGMA quick_check(1)").scalar()
            if verdict != "ok":
                raise Refusal("storage.damaged", place=file, cause=" ".join(str(verdict).split()))
            current_revision(connection, str(file))
    except DatabaseError as error:
        raise Refusal("storage.damaged", place=file, cause=error.orig) from error


def _set_pragmas(connection: sqlite3.Connection, _: Any) -> None:
    for pragma in _PRAGMAS:
        connection.execute(f"PRAGMA {pragma}")


def _begin(connection: Connection) -> None:
    # A reader that turns writer fails at once if it meets a lock; one that starts so waits.
    writing = connection.get_execution_options().get("writing")
    connection.exec_driver_sql("BEGIN IMMEDIATE" if writing else "BEGIN")
