"""One open connection to a table. It has its own outbox, so a slow reader delays nobody."""

import asyncio
from collections import deque

import orjson

from kingclub.hosting import Json, Person

MAX_UNSENT_MESSAGES = 256


class Watcher:
    def __init__(self, person: Person) -> None:
        self.person = person
        self._outbox: deque[str] = deque()
        self._has_news = asyncio.Event()
        self._dismissed = False

    def tell(self, message: Json) -> None:
        if len(self._outbox) >= MAX_UNSENT_MESSAGES:
            # Reconnecting gives the whole view, so nothing is lost by hanging up.
            self._outbox.clear()
            self.dismiss()
        if not self._dismissed:
            self._outbox.append(orjson.dumps(message, option=orjson.OPT_NON_STR_KEYS).decode())
            self._has_news.set()

    def dismiss(self) -> None:
        self._dismissed = True
        self._has_news.set()

    async def next_message(self) -> str | None:
        """None once the connection should be closed."""
        while not self._outbox:
            if self._dismissed:
                return None
            self._has_news.clear()
            await self._has_news.wait()
        return self._outbox.popleft()
