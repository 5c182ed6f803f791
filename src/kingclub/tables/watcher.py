"""One open connection to a table. It has its own outbox, so a slow reader delays nobody."""

import asyncio

import orjson

from kingclub.hosting import Json, Person

MAX_UNSENT_MESSAGES = 256


class Watcher:
    def __init__(self, person: Person) -> None:
        self.person = person
        self.dismissed = asyncio.Event()
        """Set once the connection should be closed."""
        self._loop = asyncio.get_running_loop()
        self._outbox: list[bytes] = []
        self._waiting: asyncio.Future[None] | None = None

    def tell(self, message: Json) -> None:
        if len(self._outbox) >= MAX_UNSENT_MESSAGES:
            # Reconnecting gives the whole view, so nothing is lost by hanging up.
            self.dismissed.set()
            return
        self._outbox.append(orjson.dumps(message, option=orjson.OPT_NON_STR_KEYS))
        if self._waiting and not self._waiting.done():
            self._waiting.set_result(None)

    async def next_message(self) -> str:
        if not self._outbox:
            self._waiting = self._loop.create_future()
            await self._waiting
        return self._outbox.pop(0).decode()
