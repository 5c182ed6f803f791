"""A SQLite database as files: the main one, and those that SQLite keeps beside it."""

import os
import sqlite3
import struct
from contextlib import closing, suppress
from pathlib import Path

from kingclub.refusal import Refusal
from kingclub.storage.drafts import draft_beside
from kingclub.words import Phrase

FILE_NAME = "club.sqlite3"
LOCK_WAIT_SECONDS = 30

_SIDE_SUFFIXES = ("-wal", "-shm", "-journal")
_MAGIC = b"SQLite format 3\0"
_HEADER = struct.Struct(">16sH10xI")
"""As far as the size of a page and the number of pages."""
_LARGEST_PAGE = 65_536
_NOT_IN_WAL_MODE = b"\x01\x01"
"""Bytes 18 and 19 of the header. A backup has these, and a club in use does not."""


def side_files(file: Path) -> list[Path]:
    """The write-ahead log first."""
    return [file.with_name(file.name + suffix) for suffix in _SIDE_SUFFIXES]


def refuse_side_file(target: Path) -> None:
    """SQLite would take a file of such a name for its own, and overwrite or delete it."""
    for suffix in _SIDE_SUFFIXES:
        if target.name.lower().endswith(suffix):
            main = target.name[: -len(suffix)]
            if main.lower() == FILE_NAME or (target.parent / main).is_file():
                raise Refusal("storage.side_file", location=target)


def has_foreign_log(file: Path) -> bool:
    """Whether the log is left over from another database. SQLite would apply it all the same."""
    log = side_files(file)[0]
    try:
        return log.stat().st_size > 0 and (not file.exists() or _is_backup(file))
    except (FileNotFoundError, NotADirectoryError):
        return False


def check_whole(file: Path) -> None:
    """Refuses a copy that ends within its last page, where SQLite would read zeros."""
    if side_files(file)[0].exists() or not file.is_file():  # the log may hold that page
        return
    with file.open("rb") as opened:
        magic, page_size, page_count = _HEADER.unpack(opened.read(_HEADER.size).ljust(_HEADER.size))
    length = (_LARGEST_PAGE if page_size == 1 else page_size) * page_count
    if magic == _MAGIC and file.stat().st_size < length:
        raise Refusal("storage.damaged", location=file, cause=Phrase("storage.cut_short"))


def check_files(file: Path) -> None:
    """Refuses what SQLite would open without complaint, as an empty club or a mixture of two."""
    if file.is_file() and not file.stat().st_size:
        raise Refusal("storage.empty_file", location=file)
    check_whole(file)
    if has_foreign_log(file):
        raise Refusal("storage.foreign_log", location=side_files(file)[0])


def create_file(file: Path) -> None:
    """With its header, so that a crash or a second process never finds a file of no bytes."""
    # It fails if another process was first. Where there are no hard links, SQLite makes the file.
    with suppress(OSError, sqlite3.Error), draft_beside(file, 0o644) as draft:
        with closing(sqlite3.connect(draft)) as connection:
            connection.execute("PRAGMA journal_mode=WAL")
        os.link(draft, file)


def read_only(file: Path, *, with_log: bool = True) -> sqlite3.Connection:
    """It never copies the write-ahead log into the file."""
    address = f"{file.resolve().as_uri()}?{'mode=ro' if with_log else 'immutable=1'}"
    return sqlite3.connect(address, uri=True, timeout=LOCK_WAIT_SECONDS)


def _is_backup(file: Path) -> bool:
    """Closing a file drops the process's locks on it, so ask before opening the database."""
    with file.open("rb") as opened:
        return opened.read(20)[18:] == _NOT_IN_WAL_MODE
