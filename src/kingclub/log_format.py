"""A game's stored events as types: reading them, writing them, and changing a member's name.

An event is a frozen dataclass whose field names are the stored keys, so a released field is never
renamed or dropped, and a new one needs a default.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, fields, is_dataclass, replace
from functools import cache, cached_property
from typing import (
    Annotated,
    Any,
    Generic,
    NamedTuple,
    TypeVar,
    dataclass_transform,
    get_args,
    get_type_hints,
)

from pydantic import Field, TypeAdapter

BLANK = "—"
"""What a table shows in place of a name that has been erased."""

_FLAT = (bool, int, float, str, tuple[str, ...])

Opening = TypeVar("Opening")
Event = TypeVar("Event")
_Stored = TypeVar("_Stored")
_Change = Callable[[Any, list[Any], tuple["NameOf | MayHoldNames", ...]], object]
"""A marked field's new value, from its value, its owners' ids and its marks."""


@dataclass_transform(frozen_default=True, kw_only_default=True)
def stored(cls: type[_Stored]) -> type[_Stored]:
    """Declares an event, or a part of one."""
    return dataclass(frozen=True, slots=True, kw_only=True)(cls)


@dataclass(frozen=True)
class NameOf:
    """Marks a text that belongs to the member whose id is in this other field."""

    field: str
    from_books: bool = False
    """Whether it is the member's name as the club has it, and not something typed."""


@dataclass(frozen=True)
class MayHoldNames:
    """Marks a text, or several, any of which may repeat the name of a member of the table."""


class MarkedText(NamedTuple):
    text: str
    owner: str | None
    is_members_name: bool
    may_be_name: bool
    """Typed to stand for a player, as a title is not."""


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

    def for_json(self, event: Event) -> object:
        """What dumps to the same JSON as `write_event` does. A move needs no converting."""
        event_type: type = type(event)
        return event if _is_flat(event_type) else self.write_event(event)


@cache
def _is_flat(event_type: Any) -> bool:
    hints = get_type_hints(event_type, include_extras=True)
    return all(hint in _FLAT for field, hint in hints.items() if field != "type")


def erased(event: _Stored, member_id: str, names: set[str]) -> _Stored:
    """The event with the member's marked texts blanked.

    `names` gathers those texts from event to event, since a member may have used a nickname.
    """

    def erase(value: Any, owners: list[Any], marks: tuple[object, ...]) -> object:
        if value and member_id in owners:
            names.add(value)
            return BLANK
        if MayHoldNames() not in marks:
            return value
        if isinstance(value, tuple | list):
            return type(value)(BLANK if text in names else text for text in value)
        return BLANK if value in names else value

    return _with_marked_changed(event, erase)


def named(event: _Stored, member_id: str, name: str) -> _Stored:
    """The event with this name wherever it has the member as a nameless guest."""
    return _with_marked_changed(
        event, lambda value, owners, _: name if value is None and member_id in owners else value
    )


def with_texts(event: _Stored, change: Callable[[MarkedText], str]) -> _Stored:
    """The event with each of its marked texts as `change` gives it."""

    def changed(value: Any, owners: list[Any], marks: tuple[object, ...]) -> object:
        if isinstance(value, tuple | list):
            return type(value)(changed(text, owners, marks) for text in value)
        from_books = any(isinstance(mark, NameOf) and mark.from_books for mark in marks)
        owner = next(iter(owners), None)
        return value and change(MarkedText(value, owner, from_books, MayHoldNames() in marks))

    return _with_marked_changed(event, changed)


def marked_texts(event: Any) -> list[MarkedText]:
    found: list[MarkedText] = []

    def note(text: MarkedText) -> str:
        found.append(text)
        return text.text

    if _may_have_marks(event.__class__):
        with_texts(event, note)
    return found


@cache
def _may_have_marks(hint: Any) -> bool:
    """Spares the commonest events, which have none, a walk through their fields."""
    if isinstance(hint, NameOf | MayHoldNames):
        return True
    if isinstance(hint, type) and is_dataclass(hint):
        return any(map(_may_have_marks, get_type_hints(hint, include_extras=True).values()))
    return any(map(_may_have_marks, get_args(hint)))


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


def _with_marked_changed(event: _Stored, change: _Change) -> _Stored:
    value: Any = event
    if isinstance(value, tuple | list):
        value = type(value)(_with_marked_changed(item, change) for item in value)
    elif isinstance(value, Mapping):
        value = {key: _with_marked_changed(item, change) for key, item in value.items()}
    elif is_dataclass(value) and not isinstance(value, type):
        changes = {
            field: _changed_field(value, field, marks, change)
            for field, marks in marks_of(type(value)).items()
        }
        value = replace(value, **changes)
    result: _Stored = value
    return result


def _changed_field(
    event: object, field: str, marks: tuple[NameOf | MayHoldNames, ...], change: _Change
) -> object:
    value = getattr(event, field)
    if not marks:
        return _with_marked_changed(value, change)
    owners = [getattr(event, mark.field) for mark in marks if isinstance(mark, NameOf)]
    return change(value, owners, marks)
