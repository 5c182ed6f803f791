"""A table in memory, and the one write path: check, commit, acknowledge, tell the others."""

import asyncio
import time
from collections import deque
from collections.abc import Sequence
from typing import Generic

from kingclub.hosting import HostedGame, Json, Listing, Person, State
from kingclub.refusal import Refusal
from kingclub.storage.failures import Conflict
from kingclub.tables.alarm import Alarm
from kingclub.tables.encoding import SharedView
from kingclub.tables.journal import Journal
from kingclub.tables.log import Logged
from kingclub.tables.peers import Peers
from kingclub.tables.presence import Presence
from kingclub.tables.watcher import Watcher

MAX_EVENTS = 100_000
MAX_WATCHERS = 100
TAKEOVER_SECONDS = 3.0
"""How long a node waits for the one that should make a table's own move, before it does so."""
_REMEMBERED_COMMANDS = 16


class LiveTable(Generic[State]):
    def __init__(
        self, game: HostedGame[State], history: Sequence[Logged], journal: Journal, peers: Peers
    ) -> None:
        self.id = journal.table_id
        self.game = game
        self.state = game.begin(history[0].event, self.id)
        self.seq = history[0].seq
        self.last_event_at = history[0].at
        self.watchers: list[Watcher] = []
        self.is_closed = False
        self._journal = journal
        self._peers = peers
        self._lock = asyncio.Lock()
        self._here: frozenset[str] = frozenset()
        self._presence = Presence()
        self._alarm = Alarm(self._due, self._act)
        self._done_commands: deque[str] = deque(maxlen=_REMEMBERED_COMMANDS)
        self._listing: Listing
        self._replay(history[1:])

    def admit(self, watcher: Watcher) -> None:
        if not self.game.admits(self.state, watcher.person.id):
            raise Refusal("tables.private")
        is_player = watcher.person.id in self._listing.members
        if len(self.watchers) >= MAX_WATCHERS and not is_player:
            raise Refusal("tables.crowded")
        self.watchers.append(watcher)
        if not self._note_watchers():
            self.show([watcher])

    def release(self, watcher: Watcher) -> None:
        if watcher in self.watchers:
            self.watchers.remove(watcher)
            self._note_watchers()

    async def command(self, by: Person, command: Json) -> None:
        """A command from a form, which has seen no sequence number."""
        async with self._lock:
            await self._decide(by, command, None, None)
            self.show(self.watchers)

    async def submit(self, watcher: Watcher, command_id: str, seq: int, command: Json) -> None:
        """A command from a socket. A repeat is acknowledged again, and not done again."""
        key = f"{watcher.person.id}:{command_id}"
        async with self._lock:
            if seq > self.seq:
                await self._catch_up()
            changed = await self._decide(watcher.person, command, key, seq)
            self.show(self.watchers if changed else [watcher], (watcher, command_id))

    def react(self, by: Person, reaction: str) -> None:
        place = self.game.speaker(self.state, by.id)
        if place is None or reaction not in self.game.chatter:
            raise Refusal("tables.no_such_reaction")
        self.show_reaction(place, reaction)
        self._peers.pass_on(self.id, place, reaction)

    def show_reaction(self, place: int, reaction: str) -> None:
        for watcher in self.watchers:
            watcher.tell({"type": "reaction", "from": place, "reaction": reaction})

    def show(self, watchers: Sequence[Watcher], ack: tuple[Watcher, str] | None = None) -> None:
        moment = self._presence.moment()
        shared = SharedView(self.seq, moment.now, self.game.public_view(self.state, moment))
        for watcher in watchers:
            own = self.game.own_view(self.state, watcher.person.id, moment)
            watcher.send(shared.message(own, ack[1] if ack and ack[0] is watcher else None))

    def note_presence(self) -> bool:
        """Counts the people on every node, and returns whether everyone was shown a change."""
        changed = self._presence.update(self._here | self._peers.people_at(self.id))
        self._alarm.reset()
        if changed and self.watchers:
            self.show(self.watchers)
        return changed

    async def reach(self, seq: int) -> None:
        """Reads what other nodes have written."""
        async with self._lock:
            if seq > self.seq:
                await self._catch_up()

    async def reread(self) -> None:
        async with self._lock:
            await self._start_over()

    async def expire(self) -> None:
        """Raises Conflict if the table has moved on, or is gone already."""
        seq = self.seq
        async with self._lock:
            event = self.game.expire(self.state, self._presence.moment())
            last = self.game.apply(self.state, event) if event else None
            outcomes = () if last is None else self.game.outcomes(self.state, last)
            await self._journal.remove(seq, outcomes)
            self.close()

    def close(self) -> None:
        self.is_closed = True
        self._alarm.stop()
        for watcher in self.watchers:
            watcher.dismiss()

    async def _decide(self, by: Person, command: Json, key: str | None, seen: int | None) -> bool:
        """Returns False for a repeat."""
        while key is None or seen is None or not await self._is_done(key, seen):
            if seen is not None and seen != self.seq and not self.game.is_unordered(command):
                raise Refusal("tables.stale")
            event = self.game.decide(self.state, command, by, self._presence.moment())
            if await self._commit(event, key):
                return True
        return False

    async def _is_done(self, key: str, seen: int) -> bool:
        if key in self._done_commands:
            return True
        # Had it been done, that was after what its sender saw.
        may_be_forgotten = self.seq - seen > _REMEMBERED_COMMANDS
        return may_be_forgotten and await self._journal.has_command(key, after=max(seen, 0))

    async def _commit(self, event: Json, command_key: str | None) -> bool:
        """Returns False if another process wrote this sequence number first."""
        if self.seq >= MAX_EVENTS:
            raise Refusal("tables.worn_out")
        state = self.game.apply(self.state, event)
        logged = Logged(self.seq + 1, command_key, time.time(), event)
        listing, outcomes = self.game.listing(state), self.game.outcomes(self.state, state)
        new_listing = None if listing == self._listing else listing
        try:
            await self._journal.append(logged, self.last_event_at, new_listing, outcomes)
        except Conflict:
            if await self._catch_up():
                return False
            raise
        self._advance(logged, state)
        self._listing = listing
        self._peers.report(self.id, self.seq, self._here)
        self._alarm.reset()
        return True

    async def _catch_up(self) -> bool:
        """Returns whether the table now stands somewhere else."""
        stored = await self._journal.events_after(self.seq - 1)
        if not stored or stored[0].at != self.last_event_at:
            return await self._start_over()
        if missed := stored[1:]:
            self._show_replayed(missed)
        return bool(missed)

    async def _start_over(self) -> bool:
        """Returns False if the table is gone."""
        if history := await self._journal.events_after(-1):
            self._done_commands.clear()
            self._advance(history[0], self.game.begin(history[0].event, self.id))
            self._show_replayed(history[1:])
        else:
            self.close()
        return bool(history)

    def _show_replayed(self, history: Sequence[Logged]) -> None:
        self._replay(history)
        self.show(self.watchers)
        self._alarm.reset()

    def _replay(self, history: Sequence[Logged]) -> None:
        for logged in history:
            self._advance(logged, self.game.apply(self.state, logged.event))
        self._listing = self.game.listing(self.state)

    def _advance(self, logged: Logged, state: State) -> None:
        self.state, self.seq, self.last_event_at = state, logged.seq, logged.at
        if logged.command_key:
            self._done_commands.append(logged.command_key)

    def _note_watchers(self) -> bool:
        self._here = frozenset(watcher.person.id for watcher in self.watchers)
        self._peers.report(self.id, self.seq, self._here)
        return self.note_presence()

    def _due(self) -> float | None:
        if self.is_closed or not self.watchers:
            return None
        due = self.game.due(self.state, self._presence.moment())
        if due is None or self._peers.acts_first(self.id):
            return due
        return max(due, self.last_event_at) + TAKEOVER_SECONDS

    async def _act(self) -> bool:
        seq = self.seq
        event = await self.game.act(self.state, self._presence.moment())
        async with self._lock:
            if event and self.seq == seq and await self._commit(event, None):
                self.show(self.watchers)
            return self.seq != seq
