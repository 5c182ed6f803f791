"""Taking a deleted member's name out of a table's events, by the marks on their types."""

from collections.abc import Sequence
from typing import Any

from kingclub.hosting import Person
from kingclub.log_format import LogFormat, erased
from kingclub.tables.log import LogEntry
from kingclub.tables.pacing import paced


async def erased_entries(
    log_format: LogFormat[Any, Any], history: Sequence[LogEntry], member: Person
) -> list[LogEntry]:
    """The entries that change, as they should be stored."""
    names, changed = {member.name} if member.name else set(), []
    async for entry in paced(history):
        read = log_format.read_event if entry.seq else log_format.read_opening
        write = log_format.write_event if entry.seq else log_format.write_opening
        event = read(entry.event)
        if (clean := erased(event, member.id, names)) != event:
            changed.append(LogEntry.of(entry.seq, entry.command_key, entry.at, write(clean)))
    return changed
