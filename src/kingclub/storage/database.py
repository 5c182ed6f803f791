"""The club's database. Queries are plain functions whose first argument is a connection."""

from collections.abc import Awaitable, Callable
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection, Engine

from kingclub.storage.channel import Channel
from kingclub.storage.failures import as_refusals
from kingclub.storage.writer import BulkItem, Writer, for_writing

_Args = ParamSpec("_Args")
_Item = TypeVar("_Item")
_Result = TypeVar("_Result")
Query = Callable[Concatenate[Connection, _Args], _Result]


class Database:
    """A read sees one moment. Writes run one at a time, across every process that shares it."""

    def __init__(self, engine: Engine, writer: Writer, channel: Channel | None = None) -> None:
        self.engine = engine
        self.channel = channel
        """To the other nodes, where there can be any."""
        self._for_writing = for_writing(engine)
        self._writer = writer

    async def read(
        self, query: Query[_Args, _Result], /, *args: _Args.args, **kwargs: _Args.kwargs
    ) -> _Result:
        return await self._writer.read(lambda: self.read_now(query, *args, **kwargs))

    async def write(
        self, query: Query[_Args, _Result], /, *args: _Args.args, **kwargs: _Args.kwargs
    ) -> _Result:
        """All or nothing, and durable on return. The query may be rolled back and run again."""
        result: _Result = await self._writer.submit(lambda db: query(db, *args, **kwargs))
        return result

    def write_together(
        self, query: Callable[[Connection, list[_Item]], None], item: _Item
    ) -> Awaitable[None]:
        """The quickest write there is: one call of the query takes every item that is waiting.

        On SQLite the query must run one statement, once, since it may get no transaction around it.
        """
        return self._writer.submit(BulkItem(query, item))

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
