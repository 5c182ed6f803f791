"""The stored keys of a game's events, spelled out so that a test can pin them."""

from dataclasses import MISSING, fields, is_dataclass
from typing import get_args, get_type_hints

from pydantic import BaseModel

from kingclub.log_format import NameOf, marks_of


def stored_keys(log_format):
    """By event type, as in `seat person name<person terms(host title*) luck?`.

    `?` marks a key that old events may lack, `<` a name's owner and `*` copies of names.
    """
    keys = {"opening": _keys(log_format.opening_type)}
    for event in get_args(log_format.event_type):
        for tag in get_args(get_type_hints(event)["type"]):
            keys[tag] = _keys(event)
    return keys


def _keys(cls):
    if is_dataclass(cls):
        hints, marks = get_type_hints(cls), marks_of(cls)
        found = [
            (it.name, hints[it.name], it.default is it.default_factory is MISSING, marks[it.name])
            for it in fields(cls)
        ]
    else:
        found = [
            (it.alias or name, it.annotation, it.is_required(), ())
            for name, it in cls.model_fields.items()
        ]
    return " ".join(
        name
        + ("" if is_required else "?")
        + "".join(f"<{mark.field}" if isinstance(mark, NameOf) else "*" for mark in marks)
        + "".join(f"({_keys(part)})" for part in _parts(hint))
        for name, hint, is_required, marks in found
        if name != "type"
    )


def _parts(hint):
    if is_dataclass(hint) or (type(hint) is type(BaseModel)):
        return [hint]
    return [part for argument in get_args(hint) for part in _parts(argument)]
