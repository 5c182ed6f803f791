"""A club behind one open connection, as the bytes of a file that `king restore` takes, and back."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import Connection, Engine, inspect
from sqlalchemy.exc import DBAPIError

from kingclub.refusal import Refusal, quoted
from kingclub.storage.checksum import checksum_matches, with_checksum
from kingclub.storage.failures import cause_of, sqlite_code
from kingclub.storage.migrating import migrate
from kingclub.storage.row_check import first_damaged_table
from kingclub.storage.schema import metadata
from kingclub.storage.sqlite import single_connection_engine
from kingclub.storage.sqlite_files import FILE_NAME, check_whole
from kingclub.words import Phrase

_HEADER = b"SQLite format 3\0"
_IN_EVERY_RELEASE = {"alembic_version", "members", "tables", "events"}


def snapshot_of(club: sqlite3.Connection) -> bytes:
    """Compact, and whole without a write-ahead log."""
    with TemporaryDirectory() as folder:
        file = Path(folder, FILE_NAME)
        club.execute("VACUUM INTO ?", [str(file)])
        return with_checksum(file.read_bytes())


@contextmanager
def opened_snapshot(data: bytes) -> Iterator[Engine]:
    """A scratch copy, checked and migrated. Refuses a file that is foreign, damaged or newer."""
    if not data.startswith(_HEADER):
        raise Refusal("device.refused.foreign")
    if (is_as_saved := checksum_matches(data)) is False:
        raise _damaged(Phrase("device.refused.changed"))
    with TemporaryDirectory() as folder:
        file = Path(folder, FILE_NAME)
        file.write_bytes(data)
        try:
            check_whole(file)
        except Refusal as refusal:
            raise _damaged(refusal.reason.params["cause"]) from refusal
        with closing(sqlite3.connect(file)) as copy:
            yield _checked(copy, reads_rows=not is_as_saved)


def replace_with(club: sqlite3.Connection, snapshot: Engine) -> None:
    """In one transaction, so that a crash leaves the old club or the new one."""
    with closing(snapshot.raw_connection()) as pooled:
        copy: sqlite3.Connection = pooled.driver_connection  # type: ignore[assignment]
        try:
            # A database with a write-ahead log cannot change the size of its pages.
            if _page_size(copy) != _page_size(club):
                copy.executescript(f"PRAGMA page_size={_page_size(club)}; VACUUM")
            copy.backup(club)
        except sqlite3.Error as error:
            cause = "no_room" if sqlite_code(error) == "SQLITE_FULL" else "unwritable"
            raise Refusal(f"device.refused.{cause}", cause=error) from error
        finally:
            # The log has grown to the size of the club, whether or not that was committed.
            with suppress(sqlite3.Error):
                club.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def _checked(copy: sqlite3.Connection, *, reads_rows: bool) -> Engine:
    try:
        # A stopped server's own file asks for a write-ahead log, and so for the exclusive lock.
        copy.executescript("PRAGMA locking_mode=EXCLUSIVE; PRAGMA journal_mode=MEMORY")
        if (verdict := copy.execute("PRAGMA integrity_check(1)").fetchone()[0]) != "ok":
            raise _damaged(" ".join(verdict.split()))
        engine = single_connection_engine(copy)
        if not set(inspect(engine).get_table_names()) >= _IN_EVERY_RELEASE:
            raise Refusal("device.refused.foreign")
        _migrate(engine)
        with engine.connect() as connection:
            _check_columns(connection)
        if reads_rows and (table := first_damaged_table(copy)):
            raise _damaged(Phrase("device.refused.bad_row", {"table": quoted(table)}))
    except Refusal:
        raise
    except (sqlite3.Error, DBAPIError) as error:
        raise _damaged(cause_of(error)) from error
    except Exception as error:  # a migration trusts the rows, so a damaged one may raise anything
        raise _damaged(Phrase("device.refused.bad_contents")) from error
    return engine


def _migrate(engine: Engine) -> None:
    try:
        migrate(engine, FILE_NAME)
    except Refusal as refusal:
        if refusal.reason.key == "storage.newer":
            raise Refusal("device.refused.newer") from refusal
        raise _damaged(refusal.reason.params["cause"]) from refusal


def _check_columns(connection: Connection) -> None:
    for table in metadata.tables.values():
        connection.execute(table.select().limit(0))


def _page_size(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA page_size").fetchone()[0])


def _damaged(cause: object) -> Refusal:
    """SQLite's own words may quote the damaged bytes."""
    shown = cause if isinstance(cause, Phrase) else quoted(cause)
    return Refusal("device.refused.damaged", cause=shown)
