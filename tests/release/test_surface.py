"""Nothing that a release made public may go. The lists in tests/data are never edited."""

import dataclasses
import inspect

import pytest
from typer.main import get_command

import kingclub
from kingclub.bots.threaded import ThreadedBots
from kingclub.cli import app
from kingclub.web.app import create_site
from kingclub.web.services import Services
from tests.support.games import ROOT
from tests.support.server import QUICK

PROMISED = {
    line
    for file in (ROOT / "tests" / "data").glob("release-*/surface.txt")
    for line in file.read_text(encoding="utf-8").splitlines()
}
MANUAL = (ROOT / "docs" / "interface.md").read_text(encoding="utf-8")


def callable_lines(name, function):
    yield f"python {name}"
    parameters = inspect.signature(function).parameters.values()
    for position, parameter in enumerate(each for each in parameters if each.name != "self"):
        place = "keyword" if parameter.kind is parameter.KEYWORD_ONLY else position
        need = "required" if parameter.default is parameter.empty else "optional"
        yield f"python {name} {parameter.name} {place} {need}"


def python_surface():
    for name in kingclub.__all__:
        thing = getattr(kingclub, name)
        if inspect.isfunction(thing):
            yield from callable_lines(name, thing)
            continue
        yield f"python {name}"
        fields = dataclasses.fields(thing) if dataclasses.is_dataclass(thing) else ()
        for member in (*vars(thing), *(field.name for field in fields)):
            if inspect.isfunction(vars(thing).get(member)) and not member.startswith("_"):
                yield from callable_lines(f"{name}.{member}", vars(thing)[member])
            elif not member.startswith("_"):
                yield f"python {name}.{member}"


def commands(command=None, name="king"):
    command = command or get_command(app)
    yield name, command
    for word, inner in getattr(command, "commands", {}).items():
        yield from commands(inner, f"{name} {word}")


def command_surface():
    for name, command in commands():
        yield f"command {name}"
        for parameter in command.params:
            yield from (f"command {name} {flag}" for flag in parameter.opts if flag[0] == "-")
            if parameter.envvar:
                yield f"variable {name} {parameter.envvar}"


def route_surface(database):
    paths = create_site(Services(database, QUICK, ThreadedBots())).openapi()["paths"]
    return {f"route {path}" for path, methods in paths.items() if "get" in methods}


@pytest.mark.filterwarnings("ignore:Duplicate Operation ID")
def test_all_that_was_promised_is_still_there(club):
    assert len(PROMISED) > 100
    assert (
        PROMISED - {*python_surface(), *command_surface(), *route_surface(club.database)} == set()
    )


def test_the_manual_lists_every_promised_route_and_every_name_command_and_flag():
    rows = MANUAL.splitlines()
    for line in {*PROMISED, *python_surface(), *command_surface()}:
        kind, *words = line.split()
        if kind == "command" and words != ["king", "club"]:
            name = " ".join(word for word in words if word[0] != "-")
            [row] = [row for row in rows if row.startswith(f"| `{name}` |")]
            assert words[-1] in row, line
        elif kind in ("python", "route"):
            assert f"`{words[0]}" in MANUAL, line


def test_every_command_and_flag_explains_itself():
    for name, command in commands():
        assert command.help, name
        assert all(each.help for each in command.params if each.opts[0][0] == "-"), name
