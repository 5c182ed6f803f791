"""What every writer does: the writes that queue up during a commit share the next one."""

import asyncio
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol, TypeVar

from sqlalchemy import Connection, Engine

from kingclub.storage.failures import Unavailable, as_refusals

_Result = TypeVar("_Result")
BulkQuery = Callable[[Connection, list[Any]], None]


class BulkItem(NamedTuple):
    """One item for a query that a batch runs once, with all its items."""

    query: BulkQuery
    item: Any


Work = BulkItem | Callable[[Connection], Any]


class Writer(Protocol):
    def submit(self, work: Work) -> asyncio.Future[Any]:
        """The future is done once the work is durable."""

    async def read(self, reading: Callable[[], _Result]) -> _Result:
        """Runs a blocking read, where and when it sees nothing that is not durable yet."""

    def close(self) -> None: ...


@dataclass(slots=True)
class Job:
    work: Work
    future: asyncio.Future[Any]
    result: Any = None
    error: Exception | None = None


def for_writing(engine: Engine) -> Engine:
    """The same engine, whose transactions take the write lock as they begin."""
    return engine.execution_options(writing=True)


def commit(engine: Engine, batch: list[Job]) -> None:
    """Leaves a result or an error in each job."""
    is_working = False
    # A lone statement is a transaction by itself, and spares two waits for the interpreter.
    is_lone = engine.dialect.name == "sqlite" and _is_one_bulk_query(batch)
    try:
        with (
            as_refusals(),
            engine.connect() as connection,
            connection.execution_options(lone_statement=is_lone).begin(),
        ):
            is_working = True
            _execute(connection, batch)
            is_working = False
    except Exception as error:
        if is_lone and isinstance(error, Unavailable):
            is_working = False  # the statement also begins and commits
        # One job's fault must not fail the rest. But a failure to begin is nobody's fault,
        # and a failed commit may still have taken effect, so neither is tried again.
        if is_working and len(batch) > 1:
            commit(engine, batch[: len(batch) // 2])
            commit(engine, batch[len(batch) // 2 :])
        else:
            for job in batch:
                job.error = error


def acknowledge(batch: list[Job]) -> None:
    """Completes the futures that belong to the running event loop."""
    loop = asyncio.get_running_loop()
    for job in batch:
        if job.future.get_loop() is not loop or job.future.done():
            continue
        if job.error:
            job.future.set_exception(job.error)
        else:
            job.future.set_result(job.result)


def _is_one_bulk_query(batch: list[Job]) -> bool:
    queries = {job.work.query if isinstance(job.work, BulkItem) else None for job in batch}
    return len(queries) == 1 and None not in queries


def _execute(connection: Connection, batch: list[Job]) -> None:
    bulk: dict[BulkQuery, list[Any]] = defaultdict(list)
    for job in batch:
        if isinstance(job.work, BulkItem):
            bulk[job.work.query].append(job.work.item)
        else:
            job.result = job.work(connection)
    for query, items in bulk.items():
        query(connection, items)
