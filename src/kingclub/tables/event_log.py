"""Reading and extending one table's log. The key on (table, sequence) decides every race."""

from collections.abc import Awaitable, Callable, Iterable, Sequence

from sqlalchemy import Connection

from kingclub.hosting import Listing, Person
from kingclub.log_format import marked_texts
from kingclub.storage.barred import refuse_barred
from kingclub.storage.database import Database
from kingclub.storage.failures import Conflict
from kingclub.tables import log
from kingclub.tables.appending import Addition, append_all
from kingclub.tables.log import LogEntry
from kingclub.tables.sessions import Session, check_sender

Write = Callable[[Connection], None]
PrepareWrites = Callable[[Connection, Sequence[object]], Iterable[Write]]
"""Gives the writes that store a game's outcomes. It may read, and does the slow work, such as
packing a record, beforehand: every table's next move waits while the writes run."""


class EventLog:
    def __init__(self, database: Database, table_id: str, prepare_writes: PrepareWrites) -> None:
        self.table_id = table_id
        self._database = database
        self._prepare_writes = prepare_writes

    async def events_after(self, seq: int) -> list[LogEntry]:
        return await self._database.read(log.events_after, self.table_id, seq)

    async def has_command(self, key: str, after: int) -> bool:
        return await self._database.read(log.has_command, self.table_id, key, after)

    async def check_names(self, event: object) -> None:
        """Refuses an event into which somebody has typed a barred name."""
        if typed := [text.text for text in marked_texts(event) if not text.is_members_name]:
            await self._database.read(refuse_barred, typed)

    def append(
        self,
        entry: LogEntry,
        previous_at: float,
        session: Session | None,
        named: Person | None,
        new_listing: Listing | None,
        outcomes: Sequence[object],
    ) -> Awaitable[None]:
        """Raises Conflict unless the log ends at the event before, and the session stands.

        `named` is the sender, if the event holds their name. It must be their name still.
        """
        addition = Addition(self.table_id, entry, previous_at, session)
        if not (named or new_listing or outcomes):
            return self._database.write_together(append_all, addition)
        return self._append_with(addition, named, new_listing, outcomes)

    async def relist(self, last_seq: int, last_at: float, listing: Listing) -> bool:
        """Returns False, and stores nothing, unless the log still ends with that event."""

        def store(db: Connection) -> bool:
            if is_current := log.ends_at(db, self.table_id, last_seq, last_at):
                log.relist(db, self.table_id, listing)
            return is_current

        return await self._database.write(store)

    async def remove(self, last_seq: int, last_at: float, outcomes: Sequence[object]) -> None:
        """Raises Conflict unless the log is still there, and still ends with that event."""
        writes = await self._writes_of(outcomes)

        def store(db: Connection) -> None:
            if not log.ends_at(db, self.table_id, last_seq, last_at):
                raise Conflict("storage.conflict")
            for write in writes:
                write(db)
            log.remove(db, self.table_id)

        await self._database.write(store)

    async def _append_with(
        self,
        addition: Addition,
        named: Person | None,
        new_listing: Listing | None,
        outcomes: Sequence[object],
    ) -> None:
        session, writes = addition.session, await self._writes_of(outcomes)

        def store(db: Connection) -> None:
            if session:
                check_sender(db, session, named)
            append_all(db, [addition])
            if new_listing:
                log.relist(db, self.table_id, new_listing)
            for write in writes:
                write(db)

        await self._database.write(store)

    async def _writes_of(self, outcomes: Sequence[object]) -> list[Write]:
        if not outcomes:
            return []
        return await self._database.read(lambda db: list(self._prepare_writes(db, outcomes)))
