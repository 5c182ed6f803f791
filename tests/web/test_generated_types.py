"""The scripts' typedefs say what the Python types say."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Literal, NotRequired, TypedDict

from scripts.generate_types import Typedefs, stale_files


class Colour(StrEnum):
    RED = "red"
    BLACK = "black"


@dataclass
class Pair:
    both: tuple[int, str]


class Sample(TypedDict):
    kind: Literal["a", "b"]
    colours: Sequence[Colour | None]
    pairs: NotRequired[Mapping[int, Pair]]


def test_no_generated_file_is_stale():
    assert not list(stale_files()), "run scripts/generate_types.py"


def test_python_types_become_typedefs():
    typedefs = Typedefs()
    typedefs.add("Samples", list[Sample])
    assert "\n".join(typedefs.blocks).splitlines() == [
        '/** @typedef {"red" | "black"} Colour */',
        "/**",
        " * @typedef {object} Pair",
        " * @property {[number, string]} both",
        " */",
        "/**",
        " * @typedef {object} Sample",
        ' * @property {"a" | "b"} kind',
        " * @property {(Colour | null)[]} colours",
        " * @property {Record<string, Pair>} [pairs]",
        " */",
        "/** @typedef {Sample[]} Samples */",
    ]
