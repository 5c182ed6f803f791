"""The server's browser store: cookies, and the Accept-Language header."""

from collections.abc import Mapping, Sequence
from typing import Literal, cast

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import Response

from kingclub.hosting import DAY
from kingclub.web.browser_store import Changes

_LIFETIME = 400 * DAY  # the longest that browsers allow
_LAX = cast(Literal["lax"], "Lax")  # as the standard spells it


class CookieStore:
    def values(self, connection: HTTPConnection) -> Mapping[str, str]:
        return connection.cookies

    def languages(self, connection: HTTPConnection) -> Sequence[str]:
        wishes = connection.headers.get("accept-language", "").split(",")
        return [wish.partition(";")[0].strip() for wish in wishes]

    async def save(
        self, connection: HTTPConnection, changes: Changes, headers: MutableHeaders
    ) -> None:
        carrier, secure = Response(), connection.url.is_secure
        for name, value in changes.items():
            lifetime = 0 if value is None else _LIFETIME
            carrier.set_cookie(
                name, value or "", lifetime, secure=secure, httponly=True, samesite=_LAX
            )
        for cookie in carrier.headers.getlist("set-cookie"):
            headers.append("set-cookie", cookie)
