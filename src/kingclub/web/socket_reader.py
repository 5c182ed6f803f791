"""Reads one socket's messages, and answers each."""

import asyncio
import logging
from contextlib import suppress
from functools import partial
from typing import Any

from starlette.websockets import WebSocket, WebSocketDisconnect

from kingclub.refusal import Refusal
from kingclub.storage.failures import Conflict, Unavailable
from kingclub.tables import protocol
from kingclub.tables.live import LiveTable
from kingclub.tables.subscriber import CloseReason, Subscriber
from kingclub.web.identity import language_of
from kingclub.web.limits import MESSAGES, REACTIONS, TooFast
from kingclub.web.services import Services

log = logging.getLogger(__name__)

DISCONNECTED = (WebSocketDisconnect, RuntimeError, OSError)


class SocketReader:
    __slots__ = ("_services", "_socket", "_subscriber", "_table")

    def __init__(
        self, socket: WebSocket, table: LiveTable[Any], subscriber: Subscriber, services: Services
    ) -> None:
        self._socket = socket
        self._table = table
        self._subscriber = subscriber
        self._services = services

    async def run(self) -> None:
        """Until the peer goes, or the subscriber is closed."""
        subscriber = self._subscriber
        with suppress(TimeoutError, *DISCONNECTED):
            async with asyncio.timeout(None) as waiting:
                interrupt = partial(waiting.reschedule, 0)
                while not subscriber.close_reason:
                    # Only the waiting is cut short: a command being written must reach the table.
                    subscriber.on_close = interrupt
                    try:
                        received = await self._socket.receive()
                    finally:
                        subscriber.on_close = None
                    if subscriber.close_reason or received["type"] != "websocket.receive":
                        return
                    await self._answer(received.get("text") or "")

    async def _answer(self, text: str) -> None:
        message = protocol.parse(text)
        command_id = None if isinstance(message, protocol.Ping | protocol.React) else message.id
        table, subscriber, limits = self._table, self._subscriber, self._services.limits
        try:
            limits.spend(MESSAGES, subscriber.person.id)
            match message:
                case protocol.Command():
                    await table.submit(subscriber, message.id, message.seq, message.command)
                case protocol.React():
                    limits.spend(REACTIONS, subscriber.person.id)
                    table.react(subscriber.person, message.react)
                case protocol.Ping():
                    subscriber.tell({"type": "pong"})
                case protocol.Malformed():
                    raise Refusal("tables.malformed")
        except Refusal as refusal:
            await self._refuse(command_id, refusal)
        except Exception:
            log.exception("A command failed at table %s", table.id)
            await self._refuse(command_id, Refusal("tables.failed"))

    async def _refuse(self, command_id: str | None, refusal: Refusal) -> None:
        subscriber = self._subscriber
        if isinstance(refusal, Conflict):  # perhaps a sign-out that this node has not heard of
            with suppress(Unavailable):
                await self._services.tables.check_sessions(subscriber.person.id)
        if subscriber.close_reason is CloseReason.SIGNED_OUT:
            return
        subscriber.tell({"type": "refused", "id": command_id, **explain(self._socket, refusal)})
        if command_id and not isinstance(refusal, TooFast):
            self._table.show([subscriber])


def explain(socket: WebSocket, refusal: Refusal) -> protocol.Explanation:
    return {"reason": refusal.reason.key, "message": refusal.reason.spoken(language_of(socket))}
