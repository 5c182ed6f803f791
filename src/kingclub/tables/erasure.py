"""Taking a deleted member's name out of a table's events."""

from collections.abc import Sequence
from typing import Any

from kingclub.hosting import Person
from kingclub.log_format import BLANK, LogFormat, PlainJson, erased
from kingclub.tables.log import LogEntry
from kingclub.tables.pacing import paced

_OWN_WORDS = ("name", "title")
_COPIED_WORDS = ("names", "players", "title")


async def erased_entries(
    log_format: LogFormat[Any, Any], history: Sequence[LogEntry], member: Person
) -> list[LogEntry]:
    """The entries that change, as they should be stored."""
    if isinstance(log_format, PlainJson):
        return await _erased_by_key(history, member)
    names, changed = {member.name} if member.name else set(), []
    async for entry in paced(history):
        read = log_format.read_event if entry.seq else log_format.read_opening
        write = log_format.write_event if entry.seq else log_format.write_opening
        event = read(entry.event)
        if (clean := erased(event, member.id, names)) != event:
            changed.append(LogEntry.of(entry.seq, entry.command_key, entry.at, write(clean)))
    return changed


async def _erased_by_key(history: Sequence[LogEntry], member: Person) -> list[LogEntry]:
    words = {member.name} if member.name else set()

    def erased(value: Any, key: str, is_own: bool) -> Any:
        if isinstance(value, dict):
            is_own = member.id in value.values()
            return {name: erased(field, name, is_own) for name, field in value.items()}
        if isinstance(value, list):
            return [erased(item, key, False) for item in value]
        if is_own and key in _OWN_WORDS and value:
            words.add(value)
            return BLANK
        return (
            BLANK if key in _COPIED_WORDS and isinstance(value, str) and value in words else value
        )

    changed = []
    async for entry in paced(history):
        event = entry.event
        if (clean := erased(event, "", False)) != event:
            changed.append(LogEntry.of(entry.seq, entry.command_key, entry.at, clean))
    return changed
