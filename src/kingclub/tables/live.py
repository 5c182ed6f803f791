"""A table in memory, and the one write path: check, commit, acknowledge, tell the others."""

import asyncio
import time
from collections import deque
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, Generic

from kingclub.hosting import BotTurn, Context, HostedGame, Json, Person, State
from kingclub.log_format import marked_texts
from kingclub.refusal import Refusal
from kingclub.storage.failures import Conflict
from kingclub.tables.capacity import LogSize, check_room
from kingclub.tables.damage import replaying
from kingclub.tables.event_log import EventLog
from kingclub.tables.log import LogEntry
from kingclub.tables.pacing import paced
from kingclub.tables.peers import Peers
from kingclub.tables.presence import Presence
from kingclub.tables.protocol import ViewEncoder
from kingclub.tables.public_views import PublicViews
from kingclub.tables.refresh import Refresh
from kingclub.tables.sessions import Renamed, Session
from kingclub.tables.subscriber import CloseReason, Subscriber
from kingclub.tables.timer import DeadlineTimer

MAX_SUBSCRIBERS = 100
TAKEOVER_SECONDS = 3.0
"""How long a node waits for the one that should make a table's own move, before it does so."""
_REMEMBERED_COMMANDS = 16

AskBot = Callable[[Any], Awaitable[str]]
"""Gives the move for a game's BotTurn."""
_Ack = tuple[Subscriber, str]
"""Who sent a command, and its id."""


class LiveTable(Generic[State]):
    def __init__(
        self,
        game: HostedGame[Any, State, Any, Any],
        first: LogEntry,
        event_log: EventLog,
        peers: Peers,
        ask_bot: AskBot,
    ) -> None:
        self.id = event_log.table_id
        self.game = game
        self.state = self._begin(first)
        self.listing = game.listing(self.state)
        self.seq = first.seq
        self.last_event_at = first.at
        self.subscribers: list[Subscriber] = []
        self.is_closed = False
        self._admission = game.admission(self.state)
        self._stored_bytes = first.size
        self._event_log = event_log
        self._peers = peers
        self._ask_bot = ask_bot
        self._lock = asyncio.Lock()
        self._here: frozenset[str] = frozenset()
        self._presence = Presence()
        self._public_views = PublicViews(game)
        self._timer = DeadlineTimer(lambda: self._due(self._presence.context()), self._act)
        self._refresh = Refresh(lambda: self.show(self.subscribers))
        self._done_commands: deque[str] = deque(maxlen=_REMEMBERED_COMMANDS)

    @classmethod
    async def load(
        cls,
        game: HostedGame[Any, State, Any, Any],
        history: Sequence[LogEntry],
        event_log: EventLog,
        peers: Peers,
        ask_bot: AskBot,
    ) -> "LiveTable[State]":
        with replaying(event_log.table_id):
            table = cls(game, history[0], event_log, peers, ask_bot)
        await table._replay(history[1:])
        return table

    def context(self) -> Context:
        return self._presence.context()

    def subscribe(self, subscriber: Subscriber) -> None:
        self.game.check_admits(self.state, subscriber.person.id)
        is_player = subscriber.person.id in self.listing.members
        if len(self.subscribers) >= MAX_SUBSCRIBERS and not is_player:
            raise Refusal("tables.crowded")
        self.subscribers.append(subscriber)
        if not self._note_subscribers():
            self.show([subscriber])

    def unsubscribe(self, subscriber: Subscriber) -> None:
        if subscriber in self.subscribers:
            self.subscribers.remove(subscriber)
            self._note_subscribers()

    def disconnect(self, subscriber: Subscriber, reason: CloseReason) -> None:
        """It is shown nothing more, even while its connection is still closing."""
        subscriber.close(reason)
        self.unsubscribe(subscriber)

    async def command(self, by: Person, command: Json) -> None:
        """A command from a form, which has seen no sequence number."""
        async with self._lock:
            while not await self._execute(by, command, None, None):
                pass
            self._move_on()

    async def submit(self, sender: Subscriber, command_id: str, seen: int, command: Json) -> None:
        """A command from a socket. A repeat is acknowledged again, and not done again."""
        key = f"{sender.person.id}:{command_id}"
        async with self._lock:
            if seen > self.seq:
                await self._catch_up()
            before = self.seq
            while not sender.close_reason and not await self._is_done(key, seen):
                if seen != self.seq and not self.game.is_unordered(command):
                    raise Refusal("tables.stale")
                try:
                    if await self._execute(sender.person, command, key, sender):
                        break
                except Renamed as renamed:
                    sender.person = renamed.person
            if self.seq == before:
                self._show([sender], self._presence.context(), (sender, command_id))
            else:
                self._move_on((sender, command_id))

    def react(self, by: Person, reaction: str) -> None:
        seat = self.game.reacting_seat(self.state, by.id)
        if seat is None or reaction not in self.game.reactions:
            raise Refusal("tables.no_such_reaction")
        self.show_reaction(seat, reaction)
        self._peers.send_reaction(self.id, seat, reaction)

    def show_reaction(self, seat: int, reaction: str) -> None:
        for subscriber in self.subscribers:
            subscriber.tell({"type": "reaction", "seat": seat, "reaction": reaction})

    def show(self, to: Sequence[Subscriber]) -> None:
        self._show(to, self._presence.context(), None)

    def note_presence(self) -> bool:
        """Counts the people on every node, and returns whether everyone was shown a change."""
        changed = self._presence.update(self._here | self._peers.people_at(self.id))
        self._timer.reset()
        if changed and self.subscribers:
            self.show(self.subscribers)
        return changed

    async def catch_up_to(self, seq: int) -> None:
        """Reads what other nodes have written."""
        async with self._lock:
            if seq > self.seq:
                await self._catch_up()

    async def reload(self) -> None:
        async with self._lock:
            await self._reload()

    async def store_listing(self) -> None:
        """For after a rewrite. A move stores the listing by itself."""
        async with self._lock:
            await self._catch_up()
            while not self.is_closed:
                if await self._event_log.relist(self.seq, self.last_event_at, self.listing):
                    return
                await self._catch_up()

    async def expire(self) -> None:
        """Raises Conflict if the table has moved on, was rewritten, or is gone already."""
        seq, at = self.seq, self.last_event_at
        async with self._lock:
            event = self.game.expire(self.state, self._presence.context())
            last = self.game.apply(self.state, event) if event else None
            outcomes = () if last is None else self.game.outcomes(self.state, last, time.time())
            await self._event_log.remove(seq, at, outcomes)
            self.close()

    def close(self) -> None:
        self.is_closed = True
        self._timer.stop()
        self._refresh.stop()
        for subscriber in self.subscribers:
            subscriber.close(CloseReason.RECONNECT)

    def _move_on(self, ack: _Ack | None = None) -> None:
        """After a change. With one context, the game works out its deadlines only once."""
        if self.game.admission(self.state) is not self._admission:
            self._enforce_admission()
        context = self._presence.context()
        self._timer.set(self._due(context))
        if self.subscribers:
            self._show(self.subscribers, context, ack)

    def _enforce_admission(self) -> None:
        admission = self._admission = self.game.admission(self.state)
        out = [it for it in self.subscribers if admission and not admission.may_watch(it.person.id)]
        # All are closed first, since each departure is shown to whoever is left.
        for subscriber in out:
            subscriber.close(CloseReason.NOT_ADMITTED)
        for subscriber in out:
            self.unsubscribe(subscriber)

    def _show(self, to: Sequence[Subscriber], context: Context, ack: _Ack | None) -> None:
        public = self._public_views.json_of(self.state, context)
        encoder = ViewEncoder(self.seq, context.now, public)
        open_ones = [subscriber for subscriber in to if not subscriber.close_reason]
        owns = self.game.own_views(self.state, [it.person.id for it in open_ones], context)
        for subscriber, own in zip(open_ones, owns, strict=True):
            command_id = ack[1] if ack and ack[0] is subscriber else None
            subscriber.send(encoder.message(own, subscriber.handle, command_id))
        if len(to) == len(self.subscribers):
            self._refresh.at(self.game.view_expires(self.state, context))

    async def _is_done(self, key: str, seen: int) -> bool:
        if key in self._done_commands:
            return True
        # Had it been done, that was after what its sender saw.
        may_be_forgotten = self.seq - seen > _REMEMBERED_COMMANDS
        return may_be_forgotten and await self._event_log.has_command(key, after=max(seen, 0))

    async def _execute(
        self, by: Person, command: Json, key: str | None, sender: Subscriber | None
    ) -> bool:
        """Returns False if another process wrote first, so that it must be decided again."""
        event = self.game.decide(self.state, command, by, self._presence.context())
        if event is None:
            return True
        await self._event_log.check_names(event)
        state, entry = self.game.apply(self.state, event), self._next_entry(event, key)
        kind = command.get("type")
        is_finishing = kind in self.game.finishing_commands and state != self.state
        if not is_finishing:
            check_room(LogSize(self.seq, self._stored_bytes), kind in self.game.new_game_commands)
        if sender:
            sender.quota(entry.size, not is_finishing)
        named = by if any(text.is_members_name for text in marked_texts(event)) else None
        return await self._commit(event, entry, state, sender.session if sender else None, named)

    def _begin(self, first: LogEntry) -> State:
        return self.game.begin(self.game.log_format.read_opening(first.event), self.id)

    def _next_entry(self, event: object, command_key: str | None) -> LogEntry:
        data = self.game.log_format.for_json(event)
        return LogEntry.of(self.seq + 1, command_key, time.time(), data)

    async def _commit(
        self,
        event: object,
        entry: LogEntry,
        state: State,
        session: Session | None,
        named: Person | None,
    ) -> bool:
        """Returns False if another process wrote this sequence number first."""
        is_listed_alike = self.game.is_listed_alike(self.state, state)
        listing = self.listing if is_listed_alike else self.game.listing(state)
        outcomes = self.game.outcomes(self.state, state, entry.at)
        new_listing = None if listing == self.listing else listing
        try:
            await self._event_log.append(
                entry, self.last_event_at, session, named, new_listing, outcomes
            )
        except Conflict:
            if await self._catch_up():
                return False
            raise
        self._public_views.note(self.state, event, state)
        self.state, self.listing = state, listing
        self._note_entries([entry])
        self._peers.report(self.id, self.seq, self._here)
        return True

    async def _catch_up(self) -> bool:
        """Returns whether the table now stands somewhere else."""
        stored = await self._event_log.events_after(self.seq - 1)
        if not stored or stored[0].at != self.last_event_at:
            return await self._reload()
        if missed := stored[1:]:
            await self._replay(missed)
        return bool(missed)

    async def _reload(self) -> bool:
        """Returns False if the table is gone."""
        players, seq = self.listing.members, self.seq
        if not (history := await self._event_log.events_after(-1)):
            self.close()
            return False
        await self._replay(history)
        # Only a rewrite changes the players without an event: a guest has signed in as a member.
        replaced = players - self.listing.members if self.seq == seq else frozenset()
        for subscriber in [it for it in self.subscribers if it.person.id in replaced]:
            self.disconnect(subscriber, CloseReason.RECONNECT)
        return True

    async def _replay(self, entries: Sequence[LogEntry]) -> None:
        """Others run meanwhile, so the table changes only at the end, all at once."""
        game, state = self.game, self.state
        with replaying(self.id):
            async for entry in paced(entries):
                if entry.seq:
                    state = game.apply(state, game.log_format.read_event(entry.event))
                else:
                    state = self._begin(entry)
        self.state, self.listing = state, game.listing(state)
        self._note_entries(entries)
        self._move_on()

    def _note_entries(self, entries: Sequence[LogEntry]) -> None:
        for entry in entries:
            if not entry.seq:
                self._stored_bytes = 0
                self._done_commands.clear()
            self.seq, self.last_event_at = entry.seq, entry.at
            self._stored_bytes += entry.size
            if entry.command_key:
                self._done_commands.append(entry.command_key)

    def _note_subscribers(self) -> bool:
        self._here = frozenset(subscriber.person.id for subscriber in self.subscribers)
        self._peers.report(self.id, self.seq, self._here)
        return self.note_presence()

    def _due(self, context: Context) -> float | None:
        if self.is_closed or not self.subscribers:
            return None
        due = self.game.due(self.state, context)
        if due is None or self._peers.acts_first(self.id):
            return due
        return max(due, self.last_event_at) + TAKEOVER_SECONDS

    async def _act(self) -> bool:
        seq = self.seq
        event = self.game.act(self.state, self._presence.context())
        if isinstance(event, BotTurn):
            move = await self._ask_bot(event)
            await asyncio.sleep(event.not_before - time.time())
            event = self.game.bot_moved(move, self._presence.context())
        async with self._lock:
            if event and self.seq == seq:
                state = self.game.apply(self.state, event)
                if await self._commit(event, self._next_entry(event, None), state, None, None):
                    self._move_on()
            return self.seq != seq
