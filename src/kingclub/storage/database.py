"""The club's database. Queries are plain functions whose first argument is a connection."""

import asyncio
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

from platformdirs import user_data_path
from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError

from kingclub.refusal import Refusal
from kingclub.storage.channel import Channel
from kingclub.storage.failures import as_refusals, cause_of
from kingclub.storage.migrating import migrate
from kingclub.storage.postgres import place_of, postgres_engine
from kingclub.storage.sqlite import sqlite_engine
from kingclub.storage.writer import Share, Writer

_Args = ParamSpec("_Args")
_Item = TypeVar("_Item")
_Result = TypeVar("_Result")
Query = Callable[Concatenate[Connection, _Args], _Result]


class Database:
    """A read sees one moment. Writes run one at a time, across every process that shares it."""

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.channel = Channel(engine) if engine.name == "postgresql" else None
        """To the other nodes, where there can be any."""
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

    def write_together(
        self, query: Callable[[Connection, list[_Item]], None], item: _Item
    ) -> Awaitable[None]:
        """The quickest write there is: one call of the query takes every item that is waiting."""
        return self._writer.submit(Share(query, item))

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


def open_database(folder: Path | None, url: str | None = None) -> Database:
    """PostgreSQL at the URL, or else SQLite in the folder. Creates or migrates it as needed."""
    engine = postgres_engine(url) if url else sqlite_engine(folder or default_folder())
    place = place_of(engine.url) if url else str(engine.url.database)
    try:
        with engine.execution_options(writing=True).begin() as connection:
            migrate(connection, place)
    except BaseException as error:
        engine.dispose()
        if isinstance(error, DBAPIError):
            raise Refusal("storage.unreachable", place=place, cause=cause_of(error)) from error
        raise
    return Database(engine)
