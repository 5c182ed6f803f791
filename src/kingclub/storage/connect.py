"""Opening the club's database for a server or a command."""

from pathlib import Path

from kingclub.storage.database import Database
from kingclub.storage.folder import default_folder
from kingclub.storage.migrating import migrate
from kingclub.storage.postgres import place_of, postgres_engine
from kingclub.storage.postgres_channel import PostgresChannel
from kingclub.storage.sqlite import sqlite_engine
from kingclub.storage.threaded_writer import ThreadedWriter


def open_database(folder: Path | None, url: str | None = None) -> Database:
    """PostgreSQL at the URL, or else SQLite in the folder. Creates or migrates it as needed."""
    engine = postgres_engine(url) if url else sqlite_engine(folder or default_folder())
    migrate(engine, place_of(engine.url) if url else str(engine.url.database))
    return Database(engine, ThreadedWriter(engine), PostgresChannel(engine) if url else None)
