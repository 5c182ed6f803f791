"""Writes the scripts' JSDoc typedefs from the Python types of what the server sends.

A file in `static/js` whose first line is `// Generated from package.module:Name ...` gets a typedef
for each type named there, and for every class that those refer to.
"""

import ast
import inspect
import json
import pkgutil
import sys
from collections.abc import Iterator, Mapping
from enum import Enum
from itertools import pairwise
from pathlib import Path
from textwrap import dedent
from types import NoneType, UnionType
from typing import Any, ClassVar, Literal, NotRequired, Union, get_args, get_origin, get_type_hints

from pydantic import BaseModel

SCRIPTS = Path(__file__).resolve().parents[1] / "src" / "kingclub" / "web" / "static" / "js"
_HEADER = "// Generated from "
_WARNING = "// Do not edit: change those types and run scripts/generate_types.py."
_PRIMITIVES: dict[Any, str] = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    NoneType: "null",
    None: "null",
    Any: "any",
    object: "unknown",
}


class Typedefs:
    def __init__(self) -> None:
        self._classes: dict[str, type] = {}
        self.blocks: list[str] = []

    def add(self, name: str, hint: Any) -> None:
        if (expression := self.expression(hint)) != name:
            self.blocks.append(f"/** @typedef {{{expression}}} {name} */")

    def expression(self, hint: Any) -> str:
        origin, arguments = get_origin(hint), get_args(hint)
        if origin is Literal:
            return " | ".join(json.dumps(value, ensure_ascii=False) for value in arguments)
        if origin in (Union, UnionType):
            return " | ".join(dict.fromkeys(map(self.expression, arguments)))
        if origin is tuple and arguments[-1:] != (...,):
            return f"[{', '.join(map(self.expression, arguments))}]"
        if origin and issubclass(origin, Mapping):
            return f"Record<string, {self.expression(arguments[1])}>"
        if origin:
            item = self.expression(arguments[0])
            return f"({item})[]" if " | " in item else f"{item}[]"
        return _PRIMITIVES.get(hint) or self._named(hint)

    def _named(self, cls: type) -> str:
        name = cls.__name__.lstrip("_")
        if name not in self._classes:
            self._classes[name] = cls
            if issubclass(cls, Enum):
                values = " | ".join(json.dumps(member.value) for member in cls)
                self.blocks.append(f"/** @typedef {{{values}}} {name} */")
            elif issubclass(cls, tuple):
                raise TypeError(f"{name} is a NamedTuple, which is not sent as an object")
            else:
                lines = ["/**", f"@typedef {{object}} {name}", *self._properties(cls)]
                self.blocks.append("\n * ".join(lines) + "\n */")
        elif self._classes[name] is not cls:
            raise TypeError(f"Two types are called {name}: {cls} and {self._classes[name]}")
        return name

    def _properties(self, cls: type) -> Iterator[str]:
        hints, notes = get_type_hints(cls), _field_notes(cls)
        extras = get_type_hints(cls, include_extras=True)
        for name in cls.model_fields if issubclass(cls, BaseModel) else hints:
            if name.startswith("_") or get_origin(hints[name]) is ClassVar:
                continue
            is_optional = get_origin(extras[name]) is NotRequired
            is_optional |= name in getattr(cls, "__optional_keys__", ())
            key = f"[{name}]" if is_optional else name
            hint, note = self.expression(hints[name]), notes.get(name, "")
            yield f"@property {{{hint}}} {key} {note}".strip()


def _field_notes(cls: type) -> dict[str, str]:
    """The docstring under each field, in the class and its bases."""
    notes: dict[str, str] = {}
    if not cls.__module__.startswith("kingclub"):
        return notes
    for base in getattr(cls, "__orig_bases__", cls.__bases__):
        notes |= _field_notes(base)
    if "__annotations__" in vars(cls) and cls.__qualname__.isidentifier():
        [definition] = ast.parse(dedent(inspect.getsource(cls))).body
        for pair in pairwise(getattr(definition, "body", ())):
            match pair:
                case ast.AnnAssign(ast.Name(name)), ast.Expr(ast.Constant(str(note))):
                    notes[name] = " ".join(note.split())
    return notes


def generated(header: str) -> str:
    typedefs = Typedefs()
    for source in header.removeprefix(_HEADER).split():
        typedefs.add(source.partition(":")[2], pkgutil.resolve_name(source))
    return "\n\n".join([f"{header}\n{_WARNING}", *typedefs.blocks, "export {};\n"])


def stale_files() -> dict[Path, str]:
    """Each with the text that it should have."""
    texts = {file: file.read_text(encoding="utf-8") for file in SCRIPTS.rglob("*.js")}
    headers = {file: text.partition("\n")[0] for file, text in texts.items()}
    fresh = {file: generated(line) for file, line in headers.items() if line.startswith(_HEADER)}
    return {file: text for file, text in fresh.items() if text != texts[file]}


if __name__ == "__main__":
    for stale, text in stale_files().items():
        stale.write_text(text, encoding="utf-8", newline="\n")
        print(f"Wrote {stale.relative_to(SCRIPTS)}", file=sys.stderr)
