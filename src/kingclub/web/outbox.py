"""Sending to a socket without waiting, so that a slow reader delays nobody."""

import asyncio
from collections.abc import Callable

from starlette.types import Send

from kingclub.web.limits import MAX_UNSENT_BYTES


class Outbox:
    """Sends texts in order. It has a task only while there is something to send."""

    __slots__ = ("_queue", "_send", "_task", "_unsent_bytes", "on_overflow")

    def __init__(self, send: Send) -> None:
        self._send = send
        self._queue: list[bytes] = []
        self._unsent_bytes = 0
        self._task: asyncio.Task[None] | None = None
        self.on_overflow: Callable[[], None] | None = None
        """Should end the socket. Nothing is lost: reconnecting gives the whole view."""

    def put(self, text: bytes) -> None:
        if self._unsent_bytes > MAX_UNSENT_BYTES:
            if self.on_overflow:
                self.on_overflow()
            return
        self._unsent_bytes += len(text)
        self._queue.append(text)
        if not self._task:
            self._task = asyncio.create_task(self._send_all())

    async def flush(self) -> None:
        """Cancelling the wait gives up on whatever is unsent."""
        if self._task:
            await self._task

    async def _send_all(self) -> None:
        try:
            while texts := self._queue:
                self._queue = []
                for text in texts:
                    await self._send({"type": "websocket.send", "text": text.decode()})
                    self._unsent_bytes -= len(text)
        except (OSError, RuntimeError):
            pass  # the peer has gone, which the socket's reader hears too
        finally:
            self._task = None
