"""Opening the club's database for a server or a command."""

from collections.abc import Callable
from pathlib import Path

from kingclub.storage.database import Database
from kingclub.storage.folder import default_folder, make_folder
from kingclub.storage.migrating import migrate
from kingclub.storage.postgres import postgres_engine, printable_url
from kingclub.storage.postgres_channel import PostgresChannel
from kingclub.storage.sqlite import checkpoint, inspect_file, sqlite_engine
from kingclub.storage.sqlite_files import FILE_NAME
from kingclub.storage.threaded_writer import ThreadedWriter


def open_database(
    folder: Path | None,
    url: str | None = None,
    before_creating: Callable[[str], None] = lambda location: None,
) -> Database:
    """PostgreSQL at the URL, or else SQLite in the folder. Creates or migrates it as needed.

    If there is no club yet, `before_creating` is told where. It may raise, and nothing is made.
    """
    if url:
        engine = postgres_engine(url)
        migrate(engine, printable_url(engine.url), before_creating)
        return Database(engine, ThreadedWriter(engine), PostgresChannel(engine))
    folder = (folder or default_folder()).absolute()
    if not inspect_file(folder / FILE_NAME):
        before_creating(str(folder))
    make_folder(folder)
    engine = sqlite_engine(folder / FILE_NAME)
    migrate(engine, str(folder / FILE_NAME))
    return Database(engine, ThreadedWriter(engine, checkpoint))
