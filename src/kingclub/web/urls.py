"""Every address that the club gives out, under whatever path prefix it is served.

Routes and Python code see only the club's own paths, such as `/table/abc`. `lib/urls.js` is this
file's twin.
"""

import hashlib
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

STATIC_FOLDER = Path(__file__).parent / "static"
_PREFIX = "kingclub.prefix"


@cache
def static_version() -> str:
    """Changes with any static file, so that a page can never mix two versions of its scripts."""
    return digest_of(file.read_bytes() for file in sorted(STATIC_FOLDER.rglob("*.*")))


def digest_of(contents: Iterable[bytes]) -> str:
    return hashlib.sha256(b"".join(contents)).hexdigest()[:10]


def prefix_of(connection: HTTPConnection) -> str:
    prefix: str = connection.scope.get(_PREFIX, "")
    return prefix


def url(prefix: str, path: str) -> str:
    return prefix + path


def static_path(name: str) -> str:
    return f"/static/{static_version()}/{name}"


def shared_url(request: HTTPConnection, path: str) -> str:
    """The address to give to other people."""
    origin = request.app.state.services.settings.public_url or str(request.base_url)
    return origin.rstrip("/") + url(prefix_of(request), path)


def local_path(path: str) -> str:
    """A path to return to, as long as it is on this site."""
    is_local = path.startswith("/") and path[1:2] not in ("/", "\\") and path.isprintable()
    return path if is_local else "/"


class OwnPaths:
    """Takes ASGI's `root_path` and the static version off a request, and prefixes its redirect."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        prefix = scope.get("root_path", "")
        path = scope["path"].removeprefix(prefix) or "/"
        if path.startswith("/static/"):
            path = path.replace(static_path(""), "/static/", 1)
        if path != scope["path"]:
            scope = {**scope, "path": path, "root_path": "", "app_root_path": "", _PREFIX: prefix}

        async def send_under_prefix(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                if "location" in headers:
                    target = urlsplit(headers["location"])
                    headers["location"] = target._replace(path=url(prefix, target.path)).geturl()
            await send(message)

        return await self._app(scope, receive, send_under_prefix if prefix else send)
