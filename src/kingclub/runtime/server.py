"""JSON by orjson, and blocking work on a thread."""

import asyncio
from collections.abc import Callable
from typing import Any, ParamSpec, TypeVar

import orjson

_Args = ParamSpec("_Args")
_Result = TypeVar("_Result")

_INDENTED = orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE


def dump_json(value: object, *, indented: bool = False) -> bytes:
    """UTF-8 with no spaces, or indented and ending in a newline. Takes dataclasses and enums."""
    try:
        return orjson.dumps(value, option=_INDENTED if indented else None)
    except TypeError:  # allowing keys that are not plain texts makes every dict three times slower
        return orjson.dumps(value, option=orjson.OPT_NON_STR_KEYS | (_INDENTED if indented else 0))


def load_json(text: bytes | str) -> Any:
    """Raises ValueError for anything but strict JSON."""
    return orjson.loads(text)


async def run_blocking(
    work: Callable[_Args, _Result], /, *args: _Args.args, **kwargs: _Args.kwargs
) -> _Result:
    """For work long enough to hold up the tables."""
    return await asyncio.to_thread(work, *args, **kwargs)
