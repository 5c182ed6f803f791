"""The browser store of a club that runs inside its one browser, and so sees no cookies."""

from collections.abc import Awaitable, Callable, Mapping, Sequence

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection

from kingclub.web.browser_store import Changes


class DeviceStore:
    """`persist` gets all the values after each change, and the next start passes them back."""

    def __init__(
        self,
        values: Mapping[str, str],
        languages: Sequence[str],
        persist: Callable[[Mapping[str, str]], Awaitable[None]],
    ) -> None:
        self._values = dict(values)
        self._persisted = self._values
        self._languages = languages
        self._persist = persist

    def values(self, connection: HTTPConnection) -> Mapping[str, str]:
        return self._values

    def languages(self, connection: HTTPConnection) -> Sequence[str]:
        return self._languages

    async def save(
        self, connection: HTTPConnection, changes: Changes, headers: MutableHeaders
    ) -> None:
        changed = self._values | changes
        self._values = values = {name: it for name, it in changed.items() if it is not None}
        if values != self._persisted:
            await self._persist(values)
            self._persisted = values
