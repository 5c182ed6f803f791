"""The club's database. Queries are plain functions whose first argument is a connection."""

import asyncio
from collections.abc import Callable
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

from platformdirs import user_data_path
from sqlalchemy import Connection, Engine, Table

from kingclub.storage.failures import as_refusals
from kingclub.storage.migrating import migrate
from kingclub.storage.sqlite import sqlite_engine
from kingclub.storage.writer import Insert, Writer

_Args = ParamSpec("_Args")
_Result = TypeVar("_Result")
Query = Callable[Concatenate[Connection, _Args], _Result]


class Database:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self._for_writing = engine.execution_options(writing=True)
        self._writer = Writer(self._for_writing)

    async def read(
        self, query: Query[_Args, _Result], /, *args: _Args.args, **kwargs: _Args.kwargs
    ) -> _Result:
        return await asyncio.to_thread(self.read_now, query, *args, **kwargs)

    async def write(
        self, query: Query[_Args, _Result], /, *args: _Args.args, **kwargs: _Args.kwargs
    ) -> _Result:
        """All or nothing, and durable on return. The query may be rolled back and run again."""
        result: _Result = await self._writer.submit(lambda db: query(db, *args, **kwargs))
        return result

    async def insert(self, table: Table, row: dict[str, Any]) -> None:
        """The quickest write there is."""
        await self._writer.submit(Insert(table, row))

    def read_now(
        self, query: Query[_Args, _Result], /, *args: _Args.args, **kwargs: _Args.kwargs
    ) -> _Result:
        """Blocks, so it is for commands and not for the server."""
        with as_refusals(), self.engine.connect() as connection:
            return query(connection, *args, **kwargs)

    def write_now(
        self, query: Query[_Args, _Result], /, *args: _Args.args, **kwargs: _Args.kwargs
    ) -> _Result:
        """Blocks, so it is for commands and not for the server."""
        with as_refusals(), self._for_writing.begin() as connection:
            return query(connection, *args, **kwargs)

    def close(self) -> None:
        self._writer.close()
        self.engine.dispose()


def default_folder() -> Path:
    return user_data_path("kingclub", appauthor=False)


def open_database(folder: Path | None) -> Database:
    """Creates or migrates the database as needed."""
    folder = folder or default_folder()
    database = Database(sqlite_engine(folder))
    try:
        database.write_now(migrate, str(folder))
    except BaseException:
        database.close()
        raise
    return database
