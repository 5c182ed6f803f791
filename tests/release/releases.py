"""The releases whose files are frozen in tests/data, and the one that is being made."""

import gzip
import json
import sqlite3
import tempfile
import time
import tomllib
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

from sqlalchemy import MetaData, create_engine, select

from kingclub.storage import migrating
from kingclub.storage.postgres import postgres_engine
from kingclub.storage.sqlite_files import FILE_NAME
from tests.support.games import ROOT
from tests.support.migrations import migrate_to
from tests.support.server import QUICK, Visitor, running_club

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
DATA = ROOT / "tests" / "data"
RELEASES = sorted(DATA.glob("release-*"))
EVERY_PHASE = {
    "1.0": DATA / "release-1.0.0" / "every-phase",
    "1.1": DATA / "release-1.1.0",
}
"""The clubs with a table stopped in each phase."""


def read(file):
    return json.loads(file.read_text(encoding="utf-8"))


def unpacked(file):
    """Databases are kept gzipped since release 1.1."""
    if file.exists():
        return file.read_bytes()
    return gzip.decompress(file.with_name(f"{file.name}.gz").read_bytes())


def thaw(frozen, folder, database_url=None):
    """Puts a frozen club in the folder, or in an empty PostgreSQL database, unmigrated."""
    (folder / FILE_NAME).write_bytes(unpacked(frozen / FILE_NAME))
    if database_url:
        _copy_to_postgres(folder / FILE_NAME, database_url)
        (folder / FILE_NAME).unlink()


def _copy_to_postgres(file, database_url):
    """Released migrations never change, so they make the very tables that the release made."""
    source, target, schema = (
        create_engine(f"sqlite:///{file}"),
        postgres_engine(database_url),
        MetaData(),
    )
    with source.connect() as old, target.begin() as new:
        migrate_to(new, migrating.current_revision(old, str(file)))
        schema.reflect(new)
        for table in schema.sorted_tables:
            if table.name != "alembic_version" and (rows := old.execute(select(table)).all()):
                new.execute(table.insert(), [row._asdict() for row in rows])
    source.dispose()
    target.dispose()


@contextmanager
def on_the_day_of(frozen):
    """Sets the clock back to a minute after the club's last event, for what is meant to expire."""
    with tempfile.TemporaryDirectory() as folder:
        thaw(frozen, Path(folder))
        with closing(sqlite3.connect(Path(folder) / FILE_NAME)) as db:
            [[last]] = db.execute("select max(at) from events")
    shift = last + 60 - time.monotonic()
    with patch("time.time", lambda: time.monotonic() + shift):
        yield


@contextmanager
def reopened(frozen, folder, database_url=None, settings=QUICK):
    """A server on a copy of the club, and its people with the cookies that they had."""
    thaw(frozen, folder, database_url)
    expected = read(frozen / "expected.json")
    with running_club(folder, settings, database_url) as club, ExitStack() as stack:
        people = {
            name: stack.enter_context(Visitor(club.url, cookies=cookies))
            for name, cookies in expected["cookies"].items()
        }
        where = ("--database", database_url) if database_url else ("--data", folder)
        yield SimpleNamespace(club=club, people=people, expected=expected, where=where)
