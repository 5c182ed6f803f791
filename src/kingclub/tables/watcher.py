"""One open connection to a table. It has its own outbox, so a slow reader delays nobody."""

import asyncio
from collections.abc import Callable

from kingclub.hosting import Json, Person
from kingclub.tables.encoding import encoded

MAX_UNSENT_MESSAGES = 256


class Watcher:
    def __init__(self, person: Person) -> None:
        self.person = person
        self.is_dismissed = False
        """Whether the connection should be closed."""
        self.on_dismissal: Callable[[], None] | None = None
        self._loop = asyncio.get_running_loop()
        self._outbox: list[str] = []
        self._waiting: asyncio.Future[None] | None = None

    def tell(self, message: Json) -> None:
        self.send(encoded(message))

    def send(self, text: str) -> None:
        if len(self._outbox) >= MAX_UNSENT_MESSAGES:
            # Reconnecting gives the whole view, so nothing is lost by hanging up.
            self.dismiss()
            return
        self._outbox.append(text)
        if self._waiting and not self._waiting.done():
            self._waiting.set_result(None)

    def dismiss(self) -> None:
        if self.on_dismissal and not self.is_dismissed:
            self.on_dismissal()
        self.is_dismissed = True

    async def next_message(self) -> str:
        if not self._outbox:
            self._waiting = self._loop.create_future()
            await self._waiting
        return self._outbox.pop(0)
