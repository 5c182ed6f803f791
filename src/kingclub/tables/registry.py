"""All the tables of one server: opening them, loading them while they are used, expiring them."""

import asyncio
import logging
import secrets
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from kingclub.hosting import DAY, AnyGame, Person
from kingclub.log_format import named
from kingclub.lookalikes import starred
from kingclub.refusal import Refusal
from kingclub.storage.database import Database
from kingclub.storage.failures import Conflict, Unavailable
from kingclub.tables import closing, log, notices, rewriting, uptime
from kingclub.tables.capacity import Quota, no_quota
from kingclub.tables.damage import DamagedTable, replaying
from kingclub.tables.erasure import erase_from_summary, erased_entries
from kingclub.tables.event_log import EventLog, PrepareWrites
from kingclub.tables.live import AskBot, LiveTable
from kingclub.tables.peers import BEAT_SECONDS, Peers
from kingclub.tables.presence import Presence
from kingclub.tables.renaming import NameChange, renamed_entries
from kingclub.tables.sessions import signed_in
from kingclub.tables.subscriber import CloseReason, Subscriber

MAX_UNFINISHED_TABLES = 50
_BEATS_A_SESSION_CHECK = 5
_ERASED_AT_ONCE = 500
"""Events in one write, which every other table's moves must wait for."""
_ID_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
_ID_LENGTH = 12

_Job = Callable[[], Awaitable[None]]

logger = logging.getLogger(__name__)


class NoSuchTable(Refusal):
    def __init__(self, key: str = "tables.no_such_table") -> None:
        super().__init__(key)


@dataclass(slots=True)
class _Usage:
    count: int = 0
    loading: asyncio.Lock = field(default_factory=asyncio.Lock)


class TableRegistry:
    def __init__(
        self,
        database: Database,
        games: Iterable[AnyGame],
        prepare_writes: PrepareWrites,
        ask_bot: AskBot,
    ) -> None:
        self._database = database
        self._games = {game.kind: game for game in games}
        self._prepare_writes = prepare_writes
        self._ask_bot = ask_bot
        self._loaded: dict[str, LiveTable[Any]] = {}
        self._usage: dict[str, _Usage] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self.peers = Peers(
            database.channel,
            self._take_report,
            self._take_reaction,
            self._take_rewrite,
            self._take_sessions,
        )
        self.session_checks = 0
        """Counts the changes to anybody's sessions that this node has heard of."""
        self.posts_notices = False
        """Set by a command, whose changes the running servers must hear of."""
        self._last_notice = 0

    @property
    def tables_in_use(self) -> int:
        return len(self._loaded)

    @asynccontextmanager
    async def running(
        self, beat_seconds: float = BEAT_SECONDS, reads_notices: bool = False
    ) -> AsyncIterator[None]:
        async with self.peers.running():
            if reads_notices:
                self._start(partial(_repeat, self._read_notices, notices.POLL_SECONDS))
            self._start(
                partial(_repeat, lambda: self.keep_time(time.time()), uptime.RECORD_SECONDS)
            )
            if self._database.channel:
                self._start(partial(_repeat, self._beat, beat_seconds))
                seconds = beat_seconds * _BEATS_A_SESSION_CHECK
                self._start(partial(_repeat, partial(self._check_sessions, None), seconds))
            try:
                yield
            finally:
                for task in self._tasks:
                    task.cancel()

    async def open(self, kind: str, setup: object, host: Person, quota: Quota = no_quota) -> str:
        """Stores a new table, and returns its id."""
        game = self._games[kind]
        if await self._database.read(log.count_unfinished, host.id) >= MAX_UNFINISHED_TABLES:
            raise Refusal("tables.too_many", count=MAX_UNFINISHED_TABLES)
        table_id = "".join(secrets.choice(_ID_LETTERS) for _ in range(_ID_LENGTH))
        context = Presence().context()
        opening = game.open(setup, host, context)
        await EventLog(self._database, table_id, self._prepare_writes).check_names(opening)
        first = log.LogEntry.of(0, None, context.now, game.log_format.write_opening(opening))
        quota(first.size, True)
        listing = game.listing(game.begin(game.log_format.read_opening(first.event), table_id))
        expires_at = context.now + game.idle_seconds
        await self._database.write(log.create, table_id, kind, first, listing, expires_at)
        return table_id

    @asynccontextmanager
    async def use(self, table_id: str, kind: str | None = None) -> AsyncIterator[LiveTable[Any]]:
        """The table, kept in memory for as long as anybody uses it."""
        usage = self._usage.setdefault(table_id, _Usage())
        usage.count += 1
        try:
            async with usage.loading:
                table = self._loaded.get(table_id) or await self._load(table_id)
            if table.is_closed or (kind and table.game.kind != kind):
                raise NoSuchTable
            yield table
        finally:
            usage.count -= 1
            if not usage.count:
                del self._usage[table_id]
                if idle := self._loaded.pop(table_id, None):
                    idle.close()

    async def reload(self, table_id: str) -> None:
        """On every node, after the table's stored events were rewritten."""
        self.peers.ask_to_reload(table_id)
        await self._post("reload", table_id)
        await self._reload(table_id)

    async def relist(self, table_id: str) -> None:
        """After a rewrite that the list of tables shows too."""
        await self.reload(table_id)
        async with self.use(table_id) as table:
            await table.store_listing()

    async def erase(self, table_id: str, member: Person) -> None:
        """Blanks the member's names, in the log and in the listing."""
        game, history = await self._read(table_id)
        names = {member.name, starred(member.name)} if member.name else set()
        changed = await erased_entries(game.log_format, history, member.id, names)
        await self._rewrite(table_id, changed)
        try:
            await self.relist(table_id)
        except DamagedTable:
            await self._database.write(erase_from_summary, table_id, names)

    async def rename(self, table_id: str, change: NameChange) -> None:
        game, history = await self._read(table_id)
        if changed := await renamed_entries(game.log_format, history, change):
            await self._rewrite(table_id, changed)
            await self.relist(table_id)

    async def name_host(self, table_id: str, member_id: str, name: str) -> None:
        """Puts the name on a table that the member opened as a nameless guest."""
        game, (first, *_) = await self._read(table_id)
        with replaying(table_id):
            opening = game.log_format.read_opening(first.event)
        if (renamed := named(opening, member_id, name)) != opening:
            entry = log.LogEntry.of(0, None, first.at, game.log_format.write_opening(renamed))
            await self._database.write(rewriting.replace_bodies, table_id, [entry])
            await self.relist(table_id)

    async def refuse_if_closed(self, table_id: str) -> None:
        """By the club's host."""
        if await self._database.read(closing.was_closed, table_id):
            raise NoSuchTable("host.table_closed")

    async def check_sessions(self, person_id: str) -> None:
        """Closes this person's sockets, on every node, in browsers that no longer hold them."""
        self.peers.ask_to_check_sessions(person_id)
        self.session_checks += 1
        await self._post("sessions", person_id)
        await self._check_sessions(person_id)

    def disconnect(self, person_id: str) -> None:
        """Closes all of this person's sockets on this node."""
        for table, subscriber in self._subscriptions(person_id):
            table.disconnect(subscriber, CloseReason.SIGNED_OUT)

    async def keep_time(self, now: float) -> None:
        """Records the time first, so that a sweep never counts a stop or sleep just ended."""
        await self._database.write(uptime.record, now)
        await self.sweep(now)

    async def sweep(self, now: float) -> None:
        """Removes idle tables. A move does not update `expires_at`; that is put right here."""
        due = await self._database.read(log.due_to_expire, now)
        spans = await self._database.read(uptime.spans) if due else []
        for table_id in due:
            try:
                await self._expire_if_idle(table_id, now, spans)
            except (NoSuchTable, Conflict):
                pass  # another node was first, with its own sweep, a move or a rewrite
            except DamagedTable:
                # Kept, since its result is unknown and a later release may read it.
                await self._database.write(log.postpone_expiry, table_id, now + DAY)
            except Unavailable:
                raise
            except Exception:
                logger.exception("Table %s could not be expired", table_id)

    async def _expire_if_idle(self, table_id: str, now: float, spans: list[uptime.Span]) -> None:
        async with self.use(table_id) as table:
            is_attended = table.subscribers or self.peers.people_at(table_id)
            since = now if is_attended else table.last_event_at
            expires_at = since + table.game.idle_seconds + uptime.downtime_since(since, spans)
            if expires_at > now:
                await self._database.write(log.postpone_expiry, table_id, expires_at)
            else:
                await table.expire()
                logger.info("Table %s has expired", table_id)

    async def _check_sessions(self, person_id: str | None) -> None:
        """None checks everybody's, which makes up for notices that were lost."""
        if not (subscriptions := self._subscriptions(person_id)):
            return
        member_ids = {subscriber.person.id for _, subscriber in subscriptions}
        people = await self._database.read(signed_in, member_ids)
        for table, subscriber in subscriptions:
            if subscriber.session in people:
                subscriber.person = people[subscriber.session]
            elif subscriber.session:
                table.disconnect(subscriber, CloseReason.SIGNED_OUT)

    def _subscriptions(self, person_id: str | None) -> list[tuple[LiveTable[Any], Subscriber]]:
        return [
            (table, subscriber)
            for table in self._loaded.values()
            for subscriber in table.subscribers
            if person_id in (None, subscriber.person.id)
        ]

    async def _read(self, table_id: str) -> tuple[AnyGame, list[log.LogEntry]]:
        if len(table_id) != _ID_LENGTH or not set(table_id) <= set(_ID_LETTERS):
            raise NoSuchTable
        kind, history = await self._database.read(log.whole_table, table_id)
        if kind not in self._games or not history:
            await self.refuse_if_closed(table_id)
            raise NoSuchTable
        return self._games[kind], history

    async def _load(self, table_id: str) -> LiveTable[Any]:
        game, history = await self._read(table_id)
        event_log = EventLog(self._database, table_id, self._prepare_writes)
        table = await LiveTable.load(game, history, event_log, self.peers, self._ask_bot)
        self._loaded[table_id] = table
        self._take_report(table_id)
        return table

    async def _rewrite(self, table_id: str, changed: list[log.LogEntry]) -> None:
        # From the end, so that if cut short, the events that tell whose names they are remain.
        for end in range(len(changed), 0, -_ERASED_AT_ONCE):
            batch = changed[max(0, end - _ERASED_AT_ONCE) : end]
            await self._database.write(rewriting.replace_bodies, table_id, batch)

    async def _post(self, kind: notices.Kind, subject: str) -> None:
        if self.posts_notices:
            await self._database.write(notices.post, kind, subject)

    async def _read_notices(self) -> None:
        """They matter only to tables in memory, so an idle server leaves the database alone."""
        if not self._usage:
            return
        for notice in await self._database.read(notices.after, self._last_notice):
            if notice.kind == "sessions":
                self.session_checks += 1
                await self._check_sessions(notice.subject)
            elif notice.subject in self._usage:
                # A move made here meanwhile may have listed the old name again.
                with suppress(NoSuchTable, DamagedTable):
                    await self.relist(notice.subject)
            self._last_notice = notice.number

    async def _reload(self, table_id: str) -> None:
        if table_id not in self._usage:
            return
        # By way of `use`, which waits for a table that is still being loaded from the old events.
        with suppress(NoSuchTable):
            async with self.use(table_id) as table:
                await table.reload()

    async def _beat(self) -> None:
        """Keeps this node's people present elsewhere, and makes up for notices that were lost."""
        self.peers.beat()
        known = {table: table.seq for table in self._loaded.values()}
        stored = await self._database.read(log.latest_seqs, [table.id for table in known])
        for table, seq in known.items():
            if stored.get(table.id, -1) < seq:  # it has expired, or the database has gone back
                self._start(table.reload)
            elif stored[table.id] > table.seq:
                self._start(partial(table.catch_up_to, stored[table.id]))

    def _take_report(self, table_id: str) -> None:
        if table := self._loaded.get(table_id):
            table.note_presence()
            if (seq := self.peers.seq_of(table_id)) > table.seq:
                self._start(partial(table.catch_up_to, seq))

    def _take_reaction(self, table_id: str, seat: int, reaction: str) -> None:
        if table := self._loaded.get(table_id):
            table.show_reaction(seat, reaction)

    def _take_rewrite(self, table_id: str) -> None:
        self._start(partial(self._reload, table_id))

    def _take_sessions(self, person_id: str) -> None:
        self.session_checks += 1
        self._start(partial(self._check_sessions, person_id))

    def _start(self, job: _Job) -> None:
        task = asyncio.create_task(_attempt(job))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)


async def _attempt(job: _Job) -> None:
    try:
        await job()
    except Unavailable:
        pass  # storage has logged it, and the next beat or sweep tries again
    except Exception:
        logger.exception("A background task failed")


async def _repeat(job: _Job, seconds: float) -> None:
    while True:
        await _attempt(job)
        await asyncio.sleep(seconds)
