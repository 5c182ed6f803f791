"""The socket of a table, whatever its game. docs/formats.md describes the messages."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any

from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocket, WebSocketDisconnect

from kingclub.club.accounts import Account
from kingclub.club.browsers import hashed
from kingclub.hosting import Json
from kingclub.refusal import Refusal
from kingclub.runtime import dump_json, load_json
from kingclub.storage.failures import Conflict, Unavailable
from kingclub.tables.live import LiveTable
from kingclub.tables.sessions import Session
from kingclub.tables.subscriber import CloseReason, Subscriber
from kingclub.web.identity import Browser, identify, language_of
from kingclub.web.limits import MESSAGES, REACTIONS, TooFast, address_of
from kingclub.web.outbox import Outbox
from kingclub.web.services import Services
from kingclub.web.urls import static_version
from kingclub.words import Phrase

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
        return _serve(WebSocket(scope, receive, send), Outbox(send), table_id, self._services)


async def _serve(socket: WebSocket, outbox: Outbox, table_id: str, services: Services) -> None:
    try:
        await socket.accept()
        _check_version(socket)
        with services.limits.socket(address_of(socket)):
            await _attend(socket, table_id, services, outbox)
    except WebSocketDisconnect:
        return
    except Refusal as refusal:
        final = not isinstance(refusal, Unavailable | TooFast)
        closed = {"type": "closed", "final": final, **_reason(socket, refusal.reason)}
        outbox.put(dump_json(closed))
    with suppress(*_HUNG_UP):
        async with asyncio.timeout(_GOODBYE_SECONDS):  # a peer that reads nothing never lets go
            await outbox.flush()
            await socket.close()


def _check_version(socket: WebSocket) -> None:
    """A tab left open through an upgrade would misread the views. Only pages name an origin."""
    if "origin" in socket.headers and socket.query_params.get("version") != static_version():
        raise Refusal("site.connection.outdated")


async def _attend(socket: WebSocket, table_id: str, services: Services, outbox: Outbox) -> None:
    tables = services.tables
    checks, browser = tables.session_checks, await _known_browser(socket, services)
    async with tables.use(table_id) as table:
        # A sign-out in the meantime could not have closed a socket that had yet to subscribe.
        while checks != tables.session_checks:
            checks, browser = tables.session_checks, await _known_browser(socket, services)
        subscriber = _subscribe(socket, table, browser, services, outbox.put)
        outbox.on_overflow = partial(subscriber.close, CloseReason.RECONNECT)
        del browser  # not worth its memory for the life of the socket
        try:
            await _listen(socket, table, subscriber, services)
        finally:
            table.unsubscribe(subscriber)
    if subscriber.close_reason is CloseReason.SIGNED_OUT:
        raise Refusal("tables.signed_out")


async def _known_browser(socket: WebSocket, services: Services) -> Browser:
    browser, handle = await identify(socket, services), socket.query_params.get("as")
    if handle and not browser.account_at(handle):
        raise Refusal("tables.signed_out")
    if not browser.accounts:
        raise Refusal("site.no_cookie")
    return browser


def _subscribe(
    socket: WebSocket,
    table: LiveTable[Any],
    browser: Browser,
    services: Services,
    send: Callable[[bytes], None],
) -> Subscriber:
    account = _account_for(table, browser, socket.query_params.get("as"))
    subscriber = Subscriber(
        account.person,
        send,
        handle=account.handle,
        session=Session(hashed(browser.secret), account.id),
        quota=services.limits.storage_quota(address_of(socket)),
    )
    table.subscribe(subscriber)
    players = [held for held in browser.accounts if held.id in table.listing.members]
    if players and account not in players:
        names = {"name": _name_of(account), "player": _name_of(players[0])}
        subscriber.tell({"type": "notice", **_reason(socket, Phrase("tables.switched", names))})
    return subscriber


def _account_for(table: LiveTable[Any], browser: Browser, handle: str | None) -> Account:
    """A page stays with the member who opened it, unless that was a guest who has signed in."""
    opener = browser.account_at(handle)
    stays = opener and (opener.name or opener.id in table.listing.members)
    return opener if opener and stays else browser.accounts[0]


def _name_of(account: Account) -> str | Phrase:
    return account.name or Phrase("site.guest")


async def _listen(
    socket: WebSocket, table: LiveTable[Any], subscriber: Subscriber, services: Services
) -> None:
    with suppress(TimeoutError, *_HUNG_UP):
        async with asyncio.timeout(None) as listening:
            hang_up = partial(listening.reschedule, 0)
            while not subscriber.close_reason:
                # Only the waiting is cut short: a command being written must reach the table.
                subscriber.on_close = hang_up
                try:
                    received = await socket.receive()
                finally:
                    subscriber.on_close = None
                if subscriber.close_reason or received["type"] != "websocket.receive":
                    return
                await _answer(socket, table, subscriber, services, received.get("text") or "")


async def _answer(
    socket: WebSocket, table: LiveTable[Any], subscriber: Subscriber, services: Services, text: str
) -> None:
    command_id, person = None, subscriber.person
    try:
        message = _parsed(text)
        command_id = _command_id(message)
        services.limits.spend(MESSAGES, person.id)
        match message:
            case {"seq": int(seq), "command": dict(command)} if command_id:
                await table.submit(subscriber, command_id, seq, command)
            case {"react": str(reaction)}:
                services.limits.spend(REACTIONS, person.id)
                table.react(person, reaction)
            case {"ping": _}:
                subscriber.tell({"type": "pong"})
            case _:
                raise Refusal("tables.malformed")
    except Exception as error:
        if not isinstance(error, Refusal):
            log.exception("A command failed at table %s", table.id)
        if isinstance(error, Conflict):  # perhaps a sign-out that this node has not heard of
            with suppress(Unavailable):
                await services.tables.check_sessions(person.id)
        if subscriber.close_reason is CloseReason.SIGNED_OUT:
            return
        refusal = error if isinstance(error, Refusal) else Refusal("tables.failed")
        subscriber.tell({"type": "refused", "id": command_id, **_reason(socket, refusal.reason)})
        if command_id and not isinstance(refusal, TooFast):
            table.show([subscriber])


def _parsed(text: str) -> Json:
    with suppress(ValueError):
        if isinstance(message := load_json(text), dict):
            return message
    return {}


def _command_id(message: Json) -> str | None:
    given = message.get("id")
    is_fit = isinstance(given, str) and len(given) <= _LONGEST_COMMAND_ID and given.isprintable()
    return given if is_fit else None


def _reason(socket: WebSocket, reason: Phrase) -> Json:
    return {"reason": reason.key, "message": reason.spoken(language_of(socket))}
