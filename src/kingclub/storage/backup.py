"""A copy of a SQLite club as of one moment, taken while its server goes on writing."""

import secrets
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from kingclub.refusal import Refusal
from kingclub.storage.sqlite import FILE_NAME, read_only


def back_up(folder: Path, target: Path) -> None:
    """The target appears only once it is whole and checked."""
    source = folder / FILE_NAME
    draft = target.parent / f".king-backup-{secrets.token_hex(4)}"
    try:
        if not source.is_file():
            raise Refusal("storage.no_club", place=folder)
        if target.exists():
            raise Refusal("storage.backup_exists", place=target)
        draft.touch(mode=0o600)
        if (verdict := _copy(source, draft)) != "ok":
            raise Refusal("storage.damaged", place=source, cause=" ".join(verdict.split()))
        draft.replace(target)
    except (OSError, sqlite3.Error) as error:
        cause = getattr(error, "strerror", error)
        raise Refusal("storage.backup_failed", place=target, cause=cause) from error
    finally:
        with suppress(OSError):
            draft.unlink()


def _copy(source: Path, draft: Path) -> str:
    with closing(read_only(source)) as club, closing(sqlite3.connect(draft)) as copy:
        club.backup(copy)  # in one step, since a stepwise copy starts again at every write
        copy.execute("PRAGMA journal_mode=DELETE")  # one file, readable on read-only media
        return str(copy.execute("PRAGMA quick_check(1)").fetchone()[0])
