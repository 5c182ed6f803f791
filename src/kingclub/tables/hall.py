"""All the tables of one server: opening them, loading them while they are used, expiring them."""

import asyncio
import logging
import secrets
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from kingclub.hosting import HostedGame, Json, Person
from kingclub.refusal import Refusal
from kingclub.storage.database import Database
from kingclub.storage.failures import Conflict, Unavailable
from kingclub.tables import log
from kingclub.tables.journal import Bookkeeper, Journal
from kingclub.tables.live import LiveTable
from kingclub.tables.peers import BEAT_SECONDS, Peers
from kingclub.tables.presence import Presence

MAX_UNFINISHED_TABLES = 50
_SWEEP_SECONDS = 600
_ID_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
_ID_LENGTH = 12

_Chore = Callable[[], Awaitable[None]]

logger = logging.getLogger(__name__)


class NoSuchTable(Refusal):
    def __init__(self) -> None:
        super().__init__("tables.no_such_table")


@dataclass(slots=True)
class _Visits:
    count: int = 0
    loading: asyncio.Lock = field(default_factory=asyncio.Lock)


class Hall:
    def __init__(
        self, database: Database, games: Iterable[HostedGame[Any]], bookkeeper: Bookkeeper
    ) -> None:
        self._database = database
        self._games = {game.kind: game for game in games}
        self._bookkeeper = bookkeeper
        self._loaded: dict[str, LiveTable[Any]] = {}
        self._visits: dict[str, _Visits] = {}
        self._chores: set[asyncio.Task[None]] = set()
        self.peers = Peers(
            database.channel, self._take_news, self._take_reaction, self._take_rewrite
        )

    @property
    def tables_in_use(self) -> int:
        return len(self._loaded)

    @asynccontextmanager
    async def running(self, beat_seconds: float = BEAT_SECONDS) -> AsyncIterator[None]:
        async with self.peers.running():
            self._start(partial(_repeat, lambda: self.sweep(time.time()), _SWEEP_SECONDS))
            if self._database.channel:
                self._start(partial(_repeat, self._beat, beat_seconds))
            try:
                yield
            finally:
                for chore in self._chores:
                    chore.cancel()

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
        visits = self._visits.setdefault(table_id, _Visits())
        visits.count += 1
        try:
            async with visits.loading:
                table = self._loaded.get(table_id) or await self._load(table_id)
            if table.is_closed or (kind and table.game.kind != kind):
                raise NoSuchTable
            yield table
        finally:
            visits.count -= 1
            if not visits.count:
                del self._visits[table_id]
                if idle := self._loaded.pop(table_id, None):
                    idle.close()

    async def reread(self, table_id: str) -> None:
        """For after a table's stored events were rewritten, as when a name is erased."""
        self.peers.ask_to_reread(table_id)
        if table := self._loaded.get(table_id):
            await table.reread()

    async def sweep(self, now: float) -> None:
        """Removes idle tables. A move does not update `expires_at`; that is put right here."""
        for table_id in await self._database.read(log.due_to_expire, now):
            try:
                await self._expire_if_idle(table_id, now)
            except (NoSuchTable, Conflict):
                pass  # another node was first, with its own sweep or with a move
            except Unavailable:
                raise
            except Exception:
                logger.exception("Table %s could not be expired", table_id)

    async def _expire_if_idle(self, table_id: str, now: float) -> None:
        async with self.visit(table_id) as table:
            is_attended = table.watchers or self.peers.people_at(table_id)
            expires_at = (now if is_attended else table.last_event_at) + table.game.idle_seconds
            if expires_at > now:
                await self._database.write(log.postpone_expiry, table_id, expires_at)
            else:
                await table.expire()
                logger.info("Table %s has expired", table_id)

    async def _load(self, table_id: str) -> LiveTable[Any]:
        if len(table_id) != _ID_LENGTH or not set(table_id) <= set(_ID_LETTERS):
            raise NoSuchTable
        kind, history = await self._database.read(log.whole_table, table_id)
        if kind not in self._games:
            raise NoSuchTable
        game, journal = self._games[kind], Journal(self._database, table_id, self._bookkeeper)
        # In a thread, so that replaying a long log holds up no other table.
        table = await asyncio.to_thread(LiveTable, game, history, journal, self.peers)
        self._loaded[table_id] = table
        self._take_news(table_id)
        return table

    async def _beat(self) -> None:
        """Keeps this node's people present elsewhere, and makes up for notices that were lost."""
        self.peers.beat()
        known = {table: table.seq for table in self._loaded.values()}
        stored = await self._database.read(log.latest_seqs, [table.id for table in known])
        for table, seq in known.items():
            if stored.get(table.id, -1) < seq:  # it has expired, or the database has gone back
                self._start(table.reread)
            elif stored[table.id] > table.seq:
                self._start(partial(table.reach, stored[table.id]))

    def _take_news(self, table_id: str) -> None:
        if table := self._loaded.get(table_id):
            table.note_presence()
            if (seq := self.peers.seq_of(table_id)) > table.seq:
                self._start(partial(table.reach, seq))

    def _take_reaction(self, table_id: str, place: int, reaction: str) -> None:
        if table := self._loaded.get(table_id):
            table.show_reaction(place, reaction)

    def _take_rewrite(self, table_id: str) -> None:
        if table := self._loaded.get(table_id):
            self._start(table.reread)

    def _start(self, chore: _Chore) -> None:
        task = asyncio.create_task(_attempt(chore))
        self._chores.add(task)
        task.add_done_callback(self._chores.discard)


async def _attempt(chore: _Chore) -> None:
    try:
        await chore()
    except Unavailable:
        pass  # storage has logged it, and the next beat or sweep tries again
    except Exception:
        logger.exception("A background task failed")


async def _repeat(chore: _Chore, seconds: float) -> None:
    while True:
        await _attempt(chore)
        await asyncio.sleep(seconds)
