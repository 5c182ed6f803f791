"""The other nodes that share this club. They tell each other ids, and never a card or a name.

    table NODE TABLE SEQ PERSON...     how far a table has got, and who has it open on that node
    reaction NODE TABLE SEAT ID        a canned reaction
    reload NODE TABLE                  its stored events have been rewritten
    sessions NODE PERSON               was signed out somewhere, or has taken a name
    hello NODE                         has begun to listen, and asks everyone to repeat themselves
    beat NODE                          ends the repeat that each node makes every few seconds

Any line may be lost. What is not repeated is forgotten, which is how a dead node's people leave.
"""

import asyncio
import logging
import secrets
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import NamedTuple

from kingclub.refusal import Refusal
from kingclub.storage.channel import Channel

BEAT_SECONDS = 2.0
_BEATS_REMEMBERED = 4
_GOODBYE_SECONDS = 1.0

log = logging.getLogger(__name__)


class _Report(NamedTuple):
    seq: int
    people: frozenset[str]
    beat: int


class Peers:
    """With no channel there are none, and nothing is sent."""

    def __init__(
        self,
        channel: Channel | None,
        on_report: Callable[[str], None],
        on_reaction: Callable[[str, int, str], None],
        on_rewrite: Callable[[str], None],
        on_sessions: Callable[[str], None],
    ) -> None:
        self.node = secrets.token_hex(4)
        self._channel = channel
        self._on_report = on_report
        self._on_reaction = on_reaction
        self._on_rewrite = on_rewrite
        self._on_sessions = on_sessions
        self._reports: dict[str, dict[str, _Report]] = {}
        self._attended: dict[str, str] = {}
        self._unsent_tables: dict[str, str] = {}
        self._unsent: list[str] = []
        self._has_unsent = asyncio.Event()
        # Time is counted in the beats that come back to this node, so while it is itself deaf or
        # cut off from the database, it gives nobody up for gone.
        self._beats = 0

    def people_at(self, table_id: str) -> frozenset[str]:
        reports = self._reports.get(table_id, {}).values()
        return frozenset(person for report in reports for person in report.people)

    def seq_of(self, table_id: str) -> int:
        return max((report.seq for report in self._reports.get(table_id, {}).values()), default=0)

    def acts_first(self, table_id: str) -> bool:
        """Of the nodes that have people at a table, one thinks for its bots."""
        reports = self._reports.get(table_id)
        return not reports or all(self.node < node for node in reports if reports[node].people)

    def report(self, table_id: str, seq: int, people: frozenset[str]) -> None:
        if not self._channel:
            return
        line = " ".join(("table", self.node, table_id, str(seq), *people))
        self._unsent_tables[table_id] = line
        if people:
            self._attended[table_id] = line
        else:
            self._attended.pop(table_id, None)
        self._has_unsent.set()

    def send_reaction(self, table_id: str, seat: int, reaction: str) -> None:
        self._say("reaction", table_id, str(seat), reaction)

    def ask_to_reload(self, table_id: str) -> None:
        self._say("reload", table_id)

    def ask_to_check_sessions(self, person_id: str) -> None:
        self._say("sessions", person_id)

    def beat(self) -> None:
        self._repeat()
        self._say("beat")

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        if not self._channel:
            yield
            return
        log.info("Sharing the database as node %s", self.node)
        sender = asyncio.create_task(self._keep_sending(self._channel))
        try:
            with self._channel.listening(self._hear, self._greet):
                yield
        finally:
            sender.cancel()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._send(self._channel), _GOODBYE_SECONDS)

    def _say(self, kind: str, *ids: str) -> None:
        if self._channel:
            self._unsent.append(" ".join((kind, self.node, *ids)))
            self._has_unsent.set()

    def _greet(self) -> None:
        self._repeat()
        self._say("hello")

    def _repeat(self) -> None:
        self._unsent_tables |= self._attended
        self._has_unsent.set()

    async def _keep_sending(self, channel: Channel) -> None:
        while True:
            await self._has_unsent.wait()
            self._has_unsent.clear()
            await self._send(channel)

    async def _send(self, channel: Channel) -> None:
        lines = [*self._unsent_tables.values(), *self._unsent]
        self._unsent_tables, self._unsent = {}, []
        if lines:
            with suppress(Refusal):
                await channel.send(lines)

    def _hear(self, line: str) -> None:
        match line.split():
            case ["beat", self.node]:
                self._beats += 1
                self._forget_the_silent()
            case [_, self.node, *_]:
                pass
            case ["hello", _]:
                self._repeat()
            case ["table", node, table_id, seq, *people] if seq.isdecimal():
                report = _Report(int(seq), frozenset(people), self._beats)
                self._reports.setdefault(table_id, {})[node] = report
                self._on_report(table_id)
            case ["reload", _, table_id]:
                self._on_rewrite(table_id)
            case ["sessions", _, person_id]:
                self._on_sessions(person_id)
            case ["reaction", _, table_id, seat, reaction] if seat.isdecimal():
                self._on_reaction(table_id, int(seat), reaction)

    def _forget_the_silent(self) -> None:
        oldest = self._beats - _BEATS_REMEMBERED
        for table_id, reports in list(self._reports.items()):
            if silent := [node for node, report in reports.items() if report.beat <= oldest]:
                for node in silent:
                    del reports[node]
                if not reports:
                    del self._reports[table_id]
                self._on_report(table_id)
