"""One thread makes every write. What queues up during a commit shares the next one."""

import asyncio
import threading
import time
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from queue import SimpleQueue
from typing import Any, NamedTuple

from sqlalchemy import Connection, Engine

from kingclub.storage.failures import as_refusals

_LARGEST_BATCH = 500
_GATHER_SECONDS = 0.001
"""A commit costs as much as many rows do, so the fuller one was, the longer the next may fill."""
_LONGEST_GATHERING = 0.012

BulkQuery = Callable[[Connection, list[Any]], None]


class Share(NamedTuple):
    """One item for a query that a batch runs once, with the items of all its shares."""

    query: BulkQuery
    item: Any


Work = Share | Callable[[Connection], Any]


@dataclass(slots=True)
class _Job:
    work: Work
    future: asyncio.Future[Any]
    result: Any = None
    error: Exception | None = None


class Writer:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._queue: SimpleQueue[_Job | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._run, name="writer", daemon=True)
        self._thread.start()

    def submit(self, work: Work) -> asyncio.Future[Any]:
        """The future is done once the work is durable."""
        future = asyncio.get_running_loop().create_future()
        self._queue.put(_Job(work, future))
        return future

    def close(self) -> None:
        """Finishes what is queued first."""
        self._queue.put(None)
        self._thread.join()

    def _run(self) -> None:
        while True:
            taken = [self._queue.get()]
            while len(taken) < _LARGEST_BATCH and not self._queue.empty():
                taken.append(self._queue.get())
            if batch := [job for job in taken if job]:
                self._commit(batch)
                for loop in {job.future.get_loop() for job in batch}:
                    with suppress(RuntimeError):  # the loop has closed
                        loop.call_soon_threadsafe(_settle, batch)
            if len(batch) < len(taken):
                return
            if len(batch) > 1:
                time.sleep(min(_LONGEST_GATHERING, _GATHER_SECONDS * (1 + len(batch))))

    def _commit(self, batch: list[_Job]) -> None:
        is_working = False
        try:
            with as_refusals(), self._engine.begin() as connection:
                is_working = True
                _execute(connection, batch)
                is_working = False
        except Exception as error:
            # One job's fault must not fail the rest. But a failure to begin is nobody's fault,
            # and a failed commit may still have taken effect, so neither is tried again.
            if is_working and len(batch) > 1:
                self._commit(batch[: len(batch) // 2])
                self._commit(batch[len(batch) // 2 :])
            else:
                for job in batch:
                    job.error = error


def _execute(connection: Connection, batch: list[_Job]) -> None:
    shares: dict[BulkQuery, list[Any]] = defaultdict(list)
    for job in batch:
        if isinstance(job.work, Share):
            shares[job.work.query].append(job.work.item)
        else:
            job.result = job.work(connection)
    for query, items in shares.items():
        query(connection, items)


def _settle(batch: list[_Job]) -> None:
    loop = asyncio.get_running_loop()
    for job in batch:
        if job.future.get_loop() is not loop or job.future.done():
            continue
        if job.error:
            job.future.set_exception(job.error)
        else:
            job.future.set_result(job.result)
