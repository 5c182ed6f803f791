"""The server's writer: one thread makes every write."""

import asyncio
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import takewhile
from queue import SimpleQueue
from typing import Any, TypeVar

from sqlalchemy import Engine

from kingclub.storage.writer import BulkItem, Job, Work, acknowledge, commit, for_writing

_LARGEST_BATCH = 500
_GATHER_SECONDS = 0.0005
"""A commit costs as much as many rows do, so the fuller they are, the longer the next may fill."""
_SHORTEST_GATHERING = 0.008
"""From the start of the last commit, so that nothing is added to a slow one's delay."""
_LONGEST_GATHERING = 0.03
_ENOUGH = 80
"""So many writes end a gathering early, or a busy server would idle with every table waiting."""
_MEMORY = 0.95
"""Of the usual size of a batch. The writes that a hold-up left waiting must not delay the next."""
_WRITES_PER_CHECKPOINT = 3000
"""Every table waits for a checkpoint, and a rarer one takes little longer."""

_Result = TypeVar("_Result")


class ThreadedWriter:
    def __init__(self, engine: Engine, checkpoint: Callable[[Engine], None] | None = None) -> None:
        self._engine = for_writing(engine)
        self._checkpoint = checkpoint
        self._queue: SimpleQueue[Job | None] = SimpleQueue()
        self._has_enough = threading.Event()
        self._thread = threading.Thread(target=self._run, name="writer", daemon=True)
        self._thread.start()

    def submit(self, work: Work) -> asyncio.Future[Any]:
        future = asyncio.get_running_loop().create_future()
        self._queue.put(Job(work, future))
        if self._queue.qsize() == _ENOUGH:
            self._has_enough.set()
        return future

    async def read(self, reading: Callable[[], _Result]) -> _Result:
        return await asyncio.to_thread(reading)

    def close(self) -> None:
        """Finishes what is queued first."""
        self._queue.put(None)
        self._has_enough.set()
        self._thread.join()

    def _run(self) -> None:
        usual, written = 0.0, 0
        while True:
            taken = [self._queue.get()]
            began = time.monotonic()
            self._has_enough.clear()
            while len(taken) < _LARGEST_BATCH and not self._queue.empty():
                taken.append(self._queue.get())
            batch = [job for job in taken if job]
            # Moves need not wait for a slow write that came after them.
            quick = list(takewhile(lambda job: isinstance(job.work, BulkItem), batch))
            for part in filter(None, (quick, batch[len(quick) :])):
                self._commit(part)
            if len(batch) < len(taken):
                return
            written += len(batch)
            # Here, since SQLite's own comes inside a commit and holds back its moves.
            if self._checkpoint and written >= _WRITES_PER_CHECKPOINT:
                self._checkpoint(self._engine)
                written = 0
            usual = _MEMORY * usual + (1 - _MEMORY) * len(batch)
            if len(batch) > 1 and self._queue.qsize() < _ENOUGH:
                gathering = _SHORTEST_GATHERING + _GATHER_SECONDS * min(usual, len(batch))
                self._has_enough.wait(began + min(_LONGEST_GATHERING, gathering) - time.monotonic())

    def _commit(self, batch: list[Job]) -> None:
        commit(self._engine, batch)
        for loop in {job.future.get_loop() for job in batch}:
            with suppress(RuntimeError):  # the loop has closed
                loop.call_soon_threadsafe(acknowledge, batch)
