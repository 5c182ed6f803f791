"""Everything the product says, in each language: one folder a language, one TOML file a topic.

A key such as `rules.refusal.must_trump` names a file and a path in it. A message is a string with
`{placeholders}`, or a table of forms chosen by the `count` or `gender` parameter, or a list of
variants chosen by `variant`. The browser reads the same files in the same way (`lib/words.js`).
"""

import re
import tomllib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

_FOLDER = Path(__file__).parent
_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_IN_POCKET = ContextVar("in_pocket", default=False)

DEFAULT_LANGUAGE = "en"
LANGUAGES = tuple(sorted({file.parent.name for file in _FOLDER.glob("*/*.toml")}))


@dataclass(frozen=True)
class Phrase:
    """A message whose language is not yet known. It may be a parameter of another."""

    key: str
    params: dict[str, Any] = field(default_factory=dict)

    def spoken(self, language: str) -> str:
        return say(language, self.key, **self.params)


@contextmanager
def pocket_wording() -> Iterator[None]:
    """Within it, `in_pocket.toml` replaces the messages that hold only for a server."""
    token = _IN_POCKET.set(True)
    try:
        yield
    finally:
        _IN_POCKET.reset(token)


def topic(language: str, name: str) -> dict[str, Any]:
    return _pocket_topic(language, name) if _IN_POCKET.get() else _file(language, name)


def entry(language: str, key: str) -> Any:
    """The raw message, list or table at a key."""
    name, *path = key.split(".")
    found: Any = topic(language, name)
    for step in path:
        found = found[step]
    return found


def say(language: str, key: str, /, **params: Any) -> str:
    message = entry(language, key)
    while not isinstance(message, str):
        if isinstance(message, list):
            message = message[params.get("variant", 0) % len(message)]
        elif "masculine" in message:
            message = message[params["gender"]]
        else:
            message = message.get(_plural_rule(language)(params["count"]), message["other"])

    def filled(placeholder: re.Match[str]) -> str:
        value = params[placeholder[1]]
        return value.spoken(language) if isinstance(value, Phrase) else str(value)

    return _PLACEHOLDER.sub(filled, message)


@cache
def _file(language: str, name: str) -> dict[str, Any]:
    return tomllib.loads((_FOLDER / language / f"{name}.toml").read_text(encoding="utf-8"))


@cache
def _pocket_topic(language: str, name: str) -> dict[str, Any]:
    return _overlaid(_file(language, name), _file(language, "in_pocket").get(name, {}))


def _overlaid(table: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    return table | {
        key: _overlaid(table[key], value) if isinstance(value, dict) else value
        for key, value in changes.items()
    }


@cache
def _plural_rule(language: str) -> Callable[[int], str]:
    from babel import Locale  # slow to import, and most commands count nothing

    return Locale.parse(language).plural_form
