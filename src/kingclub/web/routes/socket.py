"""The socket of a table, whatever its game. docs/formats.md describes the messages."""

import asyncio
import logging
from collections.abc import Awaitable
from contextlib import suppress
from functools import partial
from typing import Any

import orjson
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocket, WebSocketDisconnect

from kingclub.hosting import Json
from kingclub.refusal import Refusal
from kingclub.storage.failures import Unavailable
from kingclub.tables.live import LiveTable
from kingclub.tables.watcher import Watcher
from kingclub.web.limits import MESSAGES, REACTIONS, Limits, TooFast, address_of
from kingclub.web.services import Services
from kingclub.web.socket_protocol import SEND_AT_ONCE
from kingclub.web.visitor import known_member, language_of

log = logging.getLogger(__name__)

_PATH = "/socket/"
_LONGEST_COMMAND_ID = 40
_GOODBYE_SECONDS = 1
_HUNG_UP = (WebSocketDisconnect, RuntimeError, OSError)


class TableSockets:
    """Serves /socket/{table_id} ahead of FastAPI, whose layers would weigh on every socket."""

    def __init__(self, app: ASGIApp, services: Services) -> None:
        self._app = app
        self._services = services

    def __call__(self, scope: Scope, receive: Receive, send: Send) -> Awaitable[None]:
        if scope["type"] != "websocket" or not scope["path"].startswith(_PATH):
            return self._app(scope, receive, send)
        table_id = scope["path"].removeprefix(_PATH)
        return _serve(WebSocket(scope, receive, send), table_id, self._services)


async def _serve(socket: WebSocket, table_id: str, club: Services) -> None:
    try:
        await socket.accept()
        with club.limits.socket(address_of(socket)):
            member = await known_member(socket, club)
            if member is None:
                raise Refusal("site.no_cookie")
            async with club.hall.visit(table_id) as table:
                watcher = Watcher(member, socket.scope["state"][SEND_AT_ONCE])
                await _attend(socket, table, watcher, club.limits)
    except WebSocketDisconnect:
        return
    except Refusal as refusal:
        final = not isinstance(refusal, Unavailable | TooFast)
        with suppress(*_HUNG_UP):
            await socket.send_json({"type": "closed", "final": final, **_reason(socket, refusal)})
    with suppress(*_HUNG_UP):
        async with asyncio.timeout(_GOODBYE_SECONDS):  # a peer that reads nothing never lets go
            await socket.close()


async def _attend(
    socket: WebSocket, table: LiveTable[Any], watcher: Watcher, limits: Limits
) -> None:
    try:
        table.admit(watcher)
        with suppress(TimeoutError, *_HUNG_UP):
            async with asyncio.timeout(None) as listening:
                hang_up = partial(listening.reschedule, 0)
                while not watcher.is_dismissed:
                    # Only the waiting is cut short: a command being written must reach the table.
                    watcher.on_dismissal = hang_up
                    try:
                        received = await socket.receive()
                    finally:
                        watcher.on_dismissal = None
                    if watcher.is_dismissed or received["type"] != "websocket.receive":
                        return
                    await _answer(socket, table, watcher, limits, received.get("text") or "")
    finally:
        table.release(watcher)


async def _answer(
    socket: WebSocket, table: LiveTable[Any], watcher: Watcher, limits: Limits, text: str
) -> None:
    command_id = None
    try:
        message = _parsed(text)
        command_id = _command_id(message)
        limits.spend(MESSAGES, watcher.person.id)
        match message:
            case {"seq": int(seq), "command": dict(command)} if command_id:
                await table.submit(watcher, command_id, seq, command)
            case {"react": str(reaction)}:
                limits.spend(REACTIONS, watcher.person.id)
                table.react(watcher.person, reaction)
            case {"ping": _}:
                watcher.tell({"type": "pong"})
            case _:
                raise Refusal("tables.malformed")
    except Exception as error:
        if not isinstance(error, Refusal):
            log.exception("A command failed at table %s", table.id)
        refusal = error if isinstance(error, Refusal) else Refusal("tables.failed")
        watcher.tell({"type": "refused", "id": command_id, **_reason(socket, refusal)})
        if command_id and not isinstance(refusal, TooFast):
            table.show([watcher])


def _parsed(text: str) -> Json:
    with suppress(orjson.JSONDecodeError):
        if isinstance(message := orjson.loads(text), dict):
            return message
    return {}


def _command_id(message: Json) -> str | None:
    given = message.get("id")
    is_fit = isinstance(given, str) and len(given) <= _LONGEST_COMMAND_ID and given.isprintable()
    return given if is_fit else None


def _reason(socket: WebSocket, refusal: Refusal) -> Json:
    return {"reason": refusal.reason.key, "message": refusal.reason.spoken(language_of(socket))}
