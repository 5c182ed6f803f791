"""JSON by the standard library, and blocking work on the event loop. See `server.py`."""

import asyncio
import json
from collections.abc import Callable
from dataclasses import fields, is_dataclass
from enum import Enum
from math import isfinite
from typing import Any, ParamSpec, TypeVar

_Args = ParamSpec("_Args")
_Result = TypeVar("_Result")


def dump_json(value: object, *, indented: bool = False) -> bytes:
    return (_INDENTED.encode(value) + "\n" if indented else _COMPACT.encode(value)).encode()


def load_json(text: bytes | str) -> Any:
    text = text if isinstance(text, str) else text.decode()
    try:
        value = _STRICT.decode(text)
        if "\\u" in text:
            dump_json(value)  # half of a surrogate pair could be neither stored nor sent
    except RecursionError as error:
        raise ValueError("JSON is nested too deeply") from error
    return value


async def run_blocking(
    work: Callable[_Args, _Result], /, *args: _Args.args, **kwargs: _Args.kwargs
) -> _Result:
    result = work(*args, **kwargs)
    await asyncio.sleep(0)
    return result


def _plain(value: object) -> object:
    if isinstance(value, Enum):
        return value.value
    if is_dataclass(value):
        names = (field.name for field in fields(value))
        return {name: getattr(value, name) for name in names if not name.startswith("_")}
    raise TypeError(f"{type(value).__name__} cannot be written as JSON")


def _finite(text: str) -> float:
    if not isfinite(number := float(text)):
        raise ValueError(f"{text} is not a JSON number")
    return number


_COMPACT = json.JSONEncoder(
    ensure_ascii=False, allow_nan=False, default=_plain, separators=(",", ":")
)
_INDENTED = json.JSONEncoder(ensure_ascii=False, allow_nan=False, default=_plain, indent=2)
_STRICT = json.JSONDecoder(parse_float=_finite, parse_constant=_finite)
