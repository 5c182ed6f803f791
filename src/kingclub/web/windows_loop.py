"""The event loop on Windows.

Python's default there closes the listening port for good when one accept fails, as it does if a
phone hangs up at that moment. The selector loop has no such fault, but holds only 512 sockets.
"""

import asyncio
import socket
import sys
from collections.abc import Awaitable, Callable
from typing import Any

_RETRY_SECONDS = 0.01

_Accepted = tuple[socket.socket, Any]


def retrying(
    accept: Callable[[socket.socket], Awaitable[_Accepted]],
) -> Callable[[socket.socket], asyncio.Future[_Accepted]]:
    """A proactor's `accept` that fails only once the listener is closed."""

    async def accept_one(listener: socket.socket) -> _Accepted:
        while True:
            try:
                return await accept(listener)
            except OSError:
                if listener.fileno() == -1:
                    raise
                await asyncio.sleep(_RETRY_SECONDS)

    return lambda listener: asyncio.create_task(accept_one(listener))


if sys.platform == "win32":

    def new_loop() -> asyncio.AbstractEventLoop:
        proactor: Any = asyncio.IocpProactor()
        proactor.accept = retrying(proactor.accept)
        return asyncio.ProactorEventLoop(proactor)
