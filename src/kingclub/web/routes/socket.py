"""The socket of a table, whatever its game. docs/formats.md describes the messages."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any

from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocket, WebSocketDisconnect

from kingclub.club.accounts import Account
from kingclub.club.browsers import hashed
from kingclub.refusal import Refusal
from kingclub.runtime import dump_json
from kingclub.storage.failures import Unavailable
from kingclub.tables.live import LiveTable
from kingclub.tables.protocol import ClosedMessage, SwitchedMessage
from kingclub.tables.sessions import Session
from kingclub.tables.subscriber import CloseReason, Subscriber
from kingclub.web.identity import Browser, identify
from kingclub.web.limits import TooFast, address_of
from kingclub.web.outbox import Flusher, Outbox
from kingclub.web.services import Services
from kingclub.web.socket_reader import DISCONNECTED, SocketReader, explain
from kingclub.web.urls import static_version

_PATH = "/socket/"
_GOODBYE_SECONDS = 1


class TableSockets:
    """Serves /socket/{table_id} ahead of FastAPI, whose layers would weigh on every socket."""

    def __init__(self, app: ASGIApp, services: Services) -> None:
        self._app = app
        self._services = services
        self._flusher = Flusher()

    def __call__(self, scope: Scope, receive: Receive, send: Send) -> Awaitable[None]:
        if scope["type"] != "websocket" or not scope["path"].startswith(_PATH):
            return self._app(scope, receive, send)
        table_id = scope["path"].removeprefix(_PATH)
        outbox = Outbox(send, self._flusher)
        return _serve(WebSocket(scope, receive, send), outbox, table_id, self._services)


async def _serve(socket: WebSocket, outbox: Outbox, table_id: str, services: Services) -> None:
    with outbox:
        try:
            await socket.accept()
            _check_version(socket)
            with services.limits.socket(address_of(socket)):
                await _attend(socket, table_id, services, outbox)
        except WebSocketDisconnect:
            return
        except Refusal as refusal:
            final = not isinstance(refusal, Unavailable | TooFast)
            closed: ClosedMessage = {"type": "closed", "final": final, **explain(socket, refusal)}
            outbox.put(dump_json(closed))
        with suppress(*DISCONNECTED):
            # A peer that reads nothing never lets go.
            async with asyncio.timeout(_GOODBYE_SECONDS):
                await outbox.finish()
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
            await SocketReader(socket, table, subscriber, services).run()
        finally:
            table.unsubscribe(subscriber)
        if subscriber.close_reason is CloseReason.NOT_ADMITTED:
            table.game.check_admits(table.state, subscriber.person.id)
    if subscriber.close_reason is CloseReason.SIGNED_OUT:
        raise Refusal("tables.signed_out")
    if subscriber.close_reason:
        await tables.refuse_if_closed(table_id)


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
    handle = socket.query_params.get("as")
    account = _account_for(table, browser, handle)
    subscriber = Subscriber(
        account.person,
        send,
        handle=account.handle,
        session=Session(hashed(browser.secret), account.id),
        quota=services.limits.storage_quota(address_of(socket)),
    )
    table.subscribe(subscriber)
    players = [held for held in browser.accounts if held.id in table.listing.members]
    if players and account not in players and not handle:
        player = players[0]
        subscriber.tell(
            SwitchedMessage(
                type="switched", watcher=account.name, player=player.name, handle=player.handle
            )
        )
    return subscriber


def _account_for(table: LiveTable[Any], browser: Browser, handle: str | None) -> Account:
    """A page stays with the member who opened it, unless that was a guest who has signed in."""
    opener = browser.account_at(handle)
    stays = opener and (opener.name or opener.id in table.listing.members)
    return opener if opener and stays else browser.accounts[0]
