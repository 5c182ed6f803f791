"""A game's stored events as types: reading them, writing them, and erasing a member's name.

An event is a frozen dataclass whose field names are the stored keys, so a released field is never
renamed or dropped, and a new one needs a default.
"""

from collections.abc import Mapping
from dataclasses import dataclass, fields, is_dataclass, replace
from functools import cache, cached_property
from typing import Annotated, Any, Generic, TypeVar, dataclass_transform, get_type_hints

from pydantic import Field, TypeAdapter

BLANK = "—"
"""What a table shows in place of a name that has been erased."""

Opening = TypeVar("Opening")
Event = TypeVar("Event")
_Stored = TypeVar("_Stored")


@dataclass_transform(frozen_default=True, kw_only_default=True)
def stored(cls: type[_Stored]) -> type[_Stored]:
    """Declares an event, or a part of one."""
    return dataclass(frozen=True, slots=True, kw_only=True)(cls)


@dataclass(frozen=True)
class NameOf:
    """Marks a text that belongs to the member whose id is in this other field."""

    field: str


@dataclass(frozen=True)
class MayHoldNames:
    """Marks a text, or several, any of which may repeat the name of a member of the table."""


class LogFormat(Generic[Opening, Event]):
    """The type of a log's first event, and the union of the others, tagged by `type`."""

    def __init__(self, opening: type[Opening], event: Any) -> None:
        self.opening_type = opening
        self.event_type = event

    # Built at first use, since a server starts faster without them.
    @cached_property
    def _openings(self) -> TypeAdapter[Opening]:
        return TypeAdapter(self.opening_type)

    @cached_property
    def _events(self) -> TypeAdapter[Event]:
        tagged: Any = Annotated[self.event_type, Field(discriminator="type")]
        return TypeAdapter(tagged)

    def read_opening(self, data: object) -> Opening:
        return self._openings.validate_python(data, strict=False)

    def read_event(self, data: object) -> Event:
        return self._events.validate_python(data, strict=False)

    def write_opening(self, opening: Opening) -> Any:
        return self._openings.dump_python(opening, mode="json", by_alias=True, warnings="error")

    def write_event(self, event: Event) -> Any:
        return self._events.dump_python(event, mode="json", by_alias=True, warnings="error")


def erased(event: _Stored, member_id: str, names: set[str]) -> _Stored:
    """The event with the member's marked texts blanked.

    `names` gathers those texts from event to event, since a member may have used a nickname.
    """
    value: Any = event
    if isinstance(value, tuple | list):
        value = type(value)(erased(item, member_id, names) for item in value)
    elif isinstance(value, Mapping):
        value = {key: erased(item, member_id, names) for key, item in value.items()}
    elif is_dataclass(value) and not isinstance(value, type):
        marks = marks_of(type(value))
        changes = {
            name: _erased_field(value, name, marks[name], member_id, names) for name in marks
        }
        value = replace(value, **changes)
    result: _Stored = value
    return result


@cache
def marks_of(event_type: type) -> dict[str, tuple[NameOf | MayHoldNames, ...]]:
    hints = get_type_hints(event_type, include_extras=True)
    return {
        field.name: tuple(
            mark
            for mark in getattr(hints[field.name], "__metadata__", ())
            if isinstance(mark, NameOf | MayHoldNames)
        )
        for field in fields(event_type)
    }


def _erased_field(
    event: object,
    field: str,
    marks: tuple[NameOf | MayHoldNames, ...],
    member_id: str,
    names: set[str],
) -> object:
    value = getattr(event, field)
    owners = (getattr(event, mark.field) for mark in marks if isinstance(mark, NameOf))
    if value and member_id in owners:
        names.add(value)
        return BLANK
    if MayHoldNames() not in marks:
        return erased(value, member_id, names)
    if isinstance(value, tuple | list):
        return type(value)(BLANK if text in names else text for text in value)
    return BLANK if value in names else value
