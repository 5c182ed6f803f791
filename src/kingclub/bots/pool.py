"""Threads that do urgent jobs first."""

import os
import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, TypeVar

_Result = TypeVar("_Result")
_Job = tuple[Future[Any], Callable[[], Any]]


def core_count() -> int:
    """The cores that this process may use."""
    allowed = getattr(os, "sched_getaffinity", None)
    return len(allowed(0)) if allowed else os.cpu_count() or 1


class PriorityPool:
    """Starts its threads at the first job. A job that has begun is never interrupted."""

    def __init__(self, size: int) -> None:
        self.size = size
        self._urgent: deque[_Job] = deque()
        self._background: deque[_Job] = deque()
        self._changed = threading.Condition()
        self._threads: list[threading.Thread] = []
        self._closed = False

    @property
    def backlog(self) -> int:
        """How many urgent jobs are waiting for a thread."""
        return len(self._urgent)

    def submit(self, work: Callable[[], _Result], *, urgent: bool) -> Future[_Result]:
        future: Future[_Result] = Future()
        with self._changed:
            if self._closed:
                future.cancel()
                return future
            (self._urgent if urgent else self._background).append((future, work))
            while len(self._threads) < self.size:
                self._threads.append(threading.Thread(target=self._serve, name="bot", daemon=True))
                self._threads[-1].start()
            self._changed.notify()
        return future

    def close(self) -> None:
        """Cancels the jobs that have not begun. The threads end when the others are done."""
        with self._changed:
            self._closed = True
            for queue in (self._urgent, self._background):
                while queue:
                    future, _ = queue.popleft()
                    future.cancel()
            self._changed.notify_all()

    def _serve(self) -> None:
        while job := self._next_job():
            future, work = job
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(work())
                except Exception as error:
                    future.set_exception(error)

    def _next_job(self) -> _Job | None:
        with self._changed:
            self._changed.wait_for(lambda: self._closed or self._urgent or self._background)
            return None if self._closed else (self._urgent or self._background).popleft()
