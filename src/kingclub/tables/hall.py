"""All the tables of one server: opening them, loading them while they are used, expiring them."""

import asyncio
import logging
import secrets
import time
from collections import Counter
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from typing import Any

from kingclub.hosting import HostedGame, Json, Person
from kingclub.refusal import Refusal
from kingclub.storage.database import Database
from kingclub.tables import log
from kingclub.tables.live import Bookkeeper, LiveTable
from kingclub.tables.presence import Presence

MAX_UNFINISHED_TABLES = 50
_SWEEP_SECONDS = 600
_ID_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
_ID_LENGTH = 12

logger = logging.getLogger(__name__)


class NoSuchTable(Refusal):
    def __init__(self) -> None:
        super().__init__("tables.no_such_table")


class Hall:
    def __init__(
        self, database: Database, games: Iterable[HostedGame[Any]], bookkeeper: Bookkeeper
    ) -> None:
        self._database = database
        self._games = {game.kind: game for game in games}
        self._bookkeeper = bookkeeper
        self._loaded: dict[str, LiveTable[Any]] = {}
        self._visitors: Counter[str] = Counter()

    async def open(self, kind: str, setup: Json, host: Person) -> str:
        """Stores a new table, and returns its id."""
        game = self._games[kind]
        if await self._database.read(log.count_unfinished, host.id) >= MAX_UNFINISHED_TABLES:
            raise Refusal("tables.too_many", count=MAX_UNFINISHED_TABLES)
        table_id = "".join(secrets.choice(_ID_LETTERS) for _ in range(_ID_LENGTH))
        moment = Presence().moment()
        opening = log.Logged(0, None, moment.now, game.open(setup, host, moment))
        listing = game.listing(game.begin(opening.event, table_id))
        expires_at = moment.now + game.idle_seconds
        await self._database.write(log.create, table_id, kind, opening, listing, expires_at)
        return table_id

    @asynccontextmanager
    async def visit(self, table_id: str, kind: str | None = None) -> AsyncIterator[LiveTable[Any]]:
        """The table, kept in memory for as long as anybody visits it."""
        self._visitors[table_id] += 1
        try:
            table = self._loaded.get(table_id) or await self._load(table_id)
            if kind and table.game.kind != kind:
                raise NoSuchTable
            yield table
        finally:
            self._visitors[table_id] -= 1
            if not self._visitors[table_id]:
                del self._visitors[table_id]
                if idle := self._loaded.pop(table_id, None):
                    idle.close()

    async def sweep(self, now: float) -> None:
        """Removes idle tables. A move does not update `expires_at`; that is put right here."""
        for table_id in await self._database.read(log.due_to_expire, now):
            async with self.visit(table_id) as table:
                active_at = now if table.watchers else table.last_event_at
                expires_at = active_at + table.game.idle_seconds
                if expires_at > now:
                    await self._database.write(log.postpone_expiry, table_id, expires_at)
                else:
                    await table.expire()

    async def keep_sweeping(self) -> None:
        while True:
            try:
                await self.sweep(time.time())
            except Refusal as refusal:
                logger.warning("Idle tables were left for the next sweep: %s", refusal)
            await asyncio.sleep(_SWEEP_SECONDS)

    async def _load(self, table_id: str) -> LiveTable[Any]:
        if not set(table_id) <= set(_ID_LETTERS):
            raise NoSuchTable
        kind = await self._database.read(log.kind_of, table_id)
        history = await self._database.read(log.events_after, table_id, -1)
        if kind is None or not history:
            raise NoSuchTable
        if table_id not in self._loaded:  # another visitor may have loaded it meanwhile
            self._loaded[table_id] = LiveTable(
                table_id, self._games[kind], history, self._database, self._bookkeeper
            )
        return self._loaded[table_id]
