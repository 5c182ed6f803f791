"""Sending to sockets without waiting, so that a slow reader delays nobody."""

import asyncio
import logging
import types
from collections.abc import Callable, Generator
from contextlib import closing, suppress
from typing import Any, Self

from starlette.types import Send

from kingclub.web.limits import MAX_UNSENT_BYTES

log = logging.getLogger(__name__)


class Flusher:
    """Empties all the outboxes in one task. Waking a task for each costs 5% of a busy server."""

    def __init__(self) -> None:
        self._due: list[Outbox] = []
        self._task: asyncio.Task[None] | None = None

    def add(self, outbox: "Outbox") -> None:
        if not self._task or self._task.done():
            self._task = asyncio.create_task(self._flush_all())
        self._due.append(outbox)

    async def _flush_all(self) -> None:
        for outbox in self._due:
            outbox.flush()
        self._due.clear()


class Outbox:
    """Sends texts in order, for as long as the `with` block lasts."""

    __slots__ = ("_backlog", "_flusher", "_queue", "_send", "_unsent_bytes", "on_overflow")

    def __init__(self, send: Send, flusher: Flusher) -> None:
        self._send = send
        self._flusher = flusher
        self._queue: list[bytes] = []
        self._unsent_bytes = 0
        self._backlog: asyncio.Task[None] | None = None
        """Sends for a reader that has fallen behind."""
        self.on_overflow: Callable[[], None] | None = None
        """Should end the socket. Nothing is lost: reconnecting gives the whole view."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        """Gives up on whatever is unsent."""
        if self._backlog:
            self._backlog.cancel()
        else:
            self._queue.clear()

    def put(self, text: bytes) -> None:
        if self._unsent_bytes > MAX_UNSENT_BYTES:
            if self.on_overflow:
                self.on_overflow()
            return
        if not self._queue:
            self._flusher.add(self)
        self._unsent_bytes += len(text)
        self._queue.append(text)

    def flush(self) -> None:
        """Sends what can go at once, and leaves the rest to a task."""
        if not self._backlog:
            sending = self._send_all().__await__()
            for awaited in sending:
                self._backlog = asyncio.ensure_future(_continued(sending, awaited))
                break

    async def finish(self) -> None:
        """Waits until all that was put has been sent, or the peer has gone."""
        self.flush()
        if self._backlog:
            await self._backlog

    async def _send_all(self) -> None:
        queue = self._queue
        try:
            while queue:
                await self._send({"type": "websocket.send", "text": queue[0].decode()})
                self._unsent_bytes -= len(queue.pop(0))
        except (OSError, RuntimeError):  # the socket's reader hears too that the peer has gone
            pass
        except Exception:  # it must not keep the other sockets' texts from going out
            log.exception("Sending to a socket failed")
        finally:
            self._backlog = None


@types.coroutine
def _continued(begun: Generator[Any, None, None], awaited: object) -> Generator[Any, None, None]:
    """The rest of a coroutine that has come to its first wait, as Python 3.12's eager tasks do."""
    with closing(begun):
        with suppress(Exception):  # the coroutine finds it in the future, and raises it itself
            yield awaited
        yield from begun
