"""A program written for release 1.0 prints what it printed then."""

import json
import re
import subprocess
import sys
from pathlib import Path

from tests.release.releases import DATA, read
from tests.support.nodes import environment

_JUDGEMENTS = (
    r"commands/review.*/(luck|play|mistakes|decisions/\d+/(score|loss|error|cost|verdict|best))"
)
_CHOICES = r"commands/(suggest/.*/move|arena/.*/(mean|stderr|ms_per_move))"
_REWORDED = (
    r"python/(records/(bad option|broken).json|moves/(banana)?)/1"
    r"|commands/replay of faults/1/[67]/error"
)
"""Three refusals: two list what is newer, and one was partly in Python's words."""
_IN_MEMORY = r"routes//health/tables"
"""The sweep at the start holds one overdue table after another."""
_MAY_DIFFER = re.compile("|".join((_JUDGEMENTS, _CHOICES, _REWORDED, _IN_MEMORY)))
_MAY_COME_AND_GO = re.compile(r"commands/review.*/(costliest|reason)")


def breaks(then, now, where=""):
    """Keys may be added. What may differ must still be of its type."""
    if _MAY_COME_AND_GO.fullmatch(where):
        return
    if isinstance(then, dict) and isinstance(now, dict) and then.keys() <= now.keys():
        for key in then:
            yield from breaks(then[key], now[key], f"{where}/{key}".removeprefix("/"))
    elif isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        for index, pair in enumerate(zip(then, now, strict=True)):
            yield from breaks(*pair, f"{where}/{index}")
    elif type(then) is not type(now) or (then != now and not _MAY_DIFFER.fullmatch(where)):
        yield f"{where}: {then!r} is now {now!r}"


def test_a_lost_key_a_changed_value_and_a_changed_type_are_breaks():
    assert not list(breaks({"a": [1]}, {"a": [1], "b": 2}))
    for now in ({}, {"a": [2]}, {"a": [1.0]}, {"a": [1, 1]}):
        assert list(breaks({"a": [1]}, now))


def test_it_prints_the_same(tmp_path):
    command = [sys.executable, "-P", Path(__file__).with_name("first_program.py")]
    printed = subprocess.check_output(command, cwd=tmp_path, env=environment())
    assert list(breaks(read(DATA / "release-1.0.0" / "printed.json"), json.loads(printed))) == []
