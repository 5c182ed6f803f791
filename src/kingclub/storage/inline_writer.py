"""The pocket app's writer: a task on the event loop makes every write."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from sqlalchemy import Engine

from kingclub.refusal import Refusal
from kingclub.storage.failures import Unavailable
from kingclub.storage.writer import Job, Work, acknowledge, commit, for_writing

AfterCommit = Callable[[], Awaitable[None]]
"""Makes what SQLite has committed durable, where its own syncs do not.

If it raises, the writes are refused: with its own words if it raises a refusal. They are not
rolled back, as after any commit whose outcome is unknown.
"""

_Result = TypeVar("_Result")

log = logging.getLogger(__name__)


class InlineWriter:
    def __init__(self, engine: Engine, after_commit: AfterCommit | None = None) -> None:
        self._engine = for_writing(engine)
        self._after_commit = after_commit
        self._queue: list[Job] = []
        self._task: asyncio.Task[None] | None = None

    def submit(self, work: Work) -> asyncio.Future[Any]:
        future = asyncio.get_running_loop().create_future()
        self._queue.append(Job(work, future))
        self._task = self._task or asyncio.create_task(self._run())
        return future

    async def read(self, reading: Callable[[], _Result]) -> _Result:
        await asyncio.sleep(0)
        while self._task:
            await asyncio.wait([self._task])
        return reading()

    def close(self) -> None:
        """What has not been acknowledged by now never is."""
        if self._task:
            self._task.cancel()
            self._task = None

    async def _run(self) -> None:
        try:
            while batch := self._queue:
                self._queue = []
                commit(self._engine, batch)
                if committed := [job for job in batch if not job.error]:
                    failure = await self._make_durable()
                    for job in committed:
                        job.error = failure
                acknowledge(batch)
        finally:
            self._task = None

    async def _make_durable(self) -> Refusal | None:
        try:
            if self._after_commit:
                await self._after_commit()
        except Refusal as refusal:
            return refusal
        except Exception:
            log.exception("A commit could not be made durable")
            return Unavailable("storage.unavailable")
        return None
