"""A table in memory, and the one write path: check, commit, acknowledge, tell the others."""

import asyncio
import time
from collections import deque
from collections.abc import Callable, Sequence
from typing import Generic

from sqlalchemy import Connection

from kingclub.hosting import HostedGame, Json, Listing, Person, State
from kingclub.refusal import Refusal
from kingclub.storage.database import Database
from kingclub.storage.failures import Conflict
from kingclub.storage.schema import events
from kingclub.tables import log
from kingclub.tables.alarm import Alarm
from kingclub.tables.log import Logged
from kingclub.tables.presence import Presence
from kingclub.tables.watcher import Watcher

MAX_EVENTS = 100_000
MAX_WATCHERS = 100
_REMEMBERED_COMMANDS = 64

Bookkeeper = Callable[[Connection, object], None]
"""Stores one of a game's outcomes."""


class LiveTable(Generic[State]):
    def __init__(
        self,
        table_id: str,
        game: HostedGame[State],
        history: Sequence[Logged],
        database: Database,
        bookkeeper: Bookkeeper,
    ) -> None:
        self.id = table_id
        self.game = game
        self.state = game.begin(history[0].event, table_id)
        self.seq = history[0].seq
        self.last_event_at = history[0].at
        self.watchers: list[Watcher] = []
        self._database = database
        self._bookkeeper = bookkeeper
        self._lock = asyncio.Lock()
        self._presence = Presence()
        self._alarm = Alarm(self._due, self._act)
        self._done_commands: deque[str | None] = deque(maxlen=_REMEMBERED_COMMANDS)
        self._listing: Listing
        self._replay(history[1:])

    def view_for(self, person_id: str) -> Json:
        return self.game.view(self.state, person_id, self._presence.moment())

    def admit(self, watcher: Watcher) -> None:
        if not self.game.admits(self.state, watcher.person.id):
            raise Refusal("tables.private")
        is_player = watcher.person.id in self._listing.members
        if len(self.watchers) >= MAX_WATCHERS and not is_player:
            raise Refusal("tables.crowded")
        self.watchers.append(watcher)
        if not self._note_presence():
            self.show([watcher])

    def release(self, watcher: Watcher) -> None:
        self.watchers.remove(watcher)
        self._note_presence()

    async def command(self, by: Person, command: Json) -> None:
        """A command from a form, which has seen no sequence number."""
        async with self._lock:
            await self._decide(by, command, None, None)
            self.show(self.watchers)

    async def submit(self, watcher: Watcher, command_id: str, seq: int, command: Json) -> None:
        """A command from a socket. A repeat is acknowledged again, and not done again."""
        key = f"{watcher.person.id}:{command_id}"
        async with self._lock:
            changed = await self._decide(watcher.person, command, key, seq)
            self.show(self.watchers if changed else [watcher], (watcher, command_id))

    def react(self, by: Person, reaction: str) -> None:
        place = self.game.speaker(self.state, by.id)
        if place is None or reaction not in self.game.chatter:
            raise Refusal("tables.no_such_reaction")
        for watcher in self.watchers:
            watcher.tell({"type": "reaction", "from": place, "reaction": reaction})

    def show(self, watchers: Sequence[Watcher], ack: tuple[Watcher, str] | None = None) -> None:
        moment = self._presence.moment()
        views = self.game.views(self.state, [watcher.person.id for watcher in watchers], moment)
        for watcher, view in zip(watchers, views, strict=True):
            message = {"type": "view", "seq": self.seq, "now": moment.now, "view": view}
            if ack and ack[0] is watcher:
                message["ack"] = ack[1]
            watcher.tell(message)

    async def expire(self) -> None:
        async with self._lock:
            if event := self.game.expire(self.state, self._presence.moment()):
                await self._commit(event, None)
            await self._database.write(log.remove, self.id)

    def close(self) -> None:
        self._alarm.stop()
        for watcher in self.watchers:
            watcher.dismiss()

    async def _decide(self, by: Person, command: Json, key: str | None, seen: int | None) -> bool:
        """Returns False for a repeat."""
        if seen is not None and seen > self.seq:
            await self._catch_up()
        while key is None or key not in self._done_commands:
            if seen is not None and seen != self.seq and not self.game.is_unordered(command):
                raise Refusal("tables.stale")
            event = self.game.decide(self.state, command, by, self._presence.moment())
            if await self._commit(event, key):
                return True
        return False

    async def _commit(self, event: Json, command_key: str | None) -> bool:
        """Returns False if another process wrote this sequence number first."""
        if self.seq >= MAX_EVENTS:
            raise Refusal("tables.worn_out")
        state = self.game.apply(self.state, event)
        logged = Logged(self.seq + 1, command_key, time.time(), event)
        listing, outcomes = self.game.listing(state), self.game.outcomes(self.state, state)
        try:
            if outcomes or listing != self._listing:
                await self._database.write(self._store_in_full, logged, listing, outcomes)
            else:
                await self._database.insert(events, logged.row(self.id))
        except Conflict:
            if await self._catch_up():
                return False
            raise
        self._advance(logged, state)
        self._listing = listing
        self._alarm.reset()
        return True

    def _store_in_full(
        self, db: Connection, logged: Logged, listing: Listing, outcomes: Sequence[object]
    ) -> None:
        log.append(db, self.id, logged)
        log.relist(db, self.id, listing)
        for outcome in outcomes:
            self._bookkeeper(db, outcome)

    async def _catch_up(self) -> bool:
        missed = await self._database.read(log.events_after, self.id, self.seq)
        if missed:
            self._replay(missed)
            self.show(self.watchers)
            self._alarm.reset()
        return bool(missed)

    def _replay(self, history: Sequence[Logged]) -> None:
        for logged in history:
            self._advance(logged, self.game.apply(self.state, logged.event))
        self._listing = self.game.listing(self.state)

    def _advance(self, logged: Logged, state: State) -> None:
        self.state, self.seq, self.last_event_at = state, logged.seq, logged.at
        if logged.command_key:
            self._done_commands.append(logged.command_key)

    def _note_presence(self) -> bool:
        changed = self._presence.update(frozenset(each.person.id for each in self.watchers))
        if changed:
            self.show(self.watchers)
            self._alarm.reset()
        return changed

    def _due(self) -> float | None:
        return self.game.due(self.state, self._presence.moment()) if self.watchers else None

    async def _act(self) -> bool:
        seq = self.seq
        event = await self.game.act(self.state, self._presence.moment())
        async with self._lock:
            if event and self.seq == seq and await self._commit(event, None):
                self.show(self.watchers)
            return self.seq != seq
