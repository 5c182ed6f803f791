"""A mistyped folder or file name must cost nothing."""

import json
import os
import sys

import pytest
from typer.testing import CliRunner

from kingclub.cli import app
from kingclub.club.floppy.document import floppy_text
from kingclub.club.floppy.player import FloppyPlayer
from kingclub.storage.connect import open_database
from kingclub.storage.sqlite_files import FILE_NAME
from tests.support.games import EXAMPLES
from tests.support.nodes import node

FLOPPY = floppy_text([FloppyPlayer("a1", "Анна", 1200, 3)])


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)))


@pytest.fixture
def floppy(tmp_path):
    (file := tmp_path / "floppy.json").write_text(FLOPPY, encoding="utf-8")
    return file


@pytest.fixture
def place(tmp_path, database_url):
    """The options that name a place with no club in it."""
    return ("--database", database_url) if database_url else ("--data", tmp_path / "typo")


@pytest.fixture
def folder(tmp_path):
    open_database(tmp_path / "club").close()
    return tmp_path / "club"


def test_only_an_import_makes_a_club_and_it_says_so(tmp_path, place, floppy):
    for command in (("export", floppy), ("link", "Анна")):
        result = run("club", *command, *place)
        assert (result.exit_code, result.stdout) == (1, "")
        assert "there is no club in" in result.stderr
    listed, as_json = run("club", "list", *place), run("club", "list", "--json", *place)
    assert (listed.exit_code, as_json.exit_code, as_json.stdout) == (0, 0, "[]\n")
    assert "there is no club in" in listed.stdout
    assert run("club", "import", tmp_path / "missing.json", *place).exit_code == 1
    assert floppy.read_text(encoding="utf-8") == FLOPPY
    assert list(tmp_path.iterdir()) == [floppy]

    first, second = (run("club", "import", floppy, *place).stdout for _ in range(2))
    assert f"new club, kept in {place[1] if place[0] == '--data' else 'postgresql://'}" in first
    assert "sesame" not in first
    assert "new club" not in second


def test_the_server_says_when_its_club_is_new_and_where(tmp_path):
    with node("serve", "--data", tmp_path / "club") as server:
        assert server.greeting.endswith(f"This is a new club, kept in {tmp_path / 'club'}\n")
    with node("serve", "--data", tmp_path / "club") as server:
        assert "new club" not in server.greeting


@pytest.mark.parametrize(
    "command",
    [("club", "list"), ("club", "export", "out"), ("club", "link", "A"), ("backup", "out")],
)
def test_a_database_of_no_bytes_is_not_an_empty_club(tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    (file := tmp_path / FILE_NAME).touch()
    result = run(*command, "--data", tmp_path)
    assert result.exit_code == 1
    assert "has 0 bytes" in result.stderr
    assert (list(tmp_path.iterdir()), file.read_bytes()) == ([file], b"")


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b"Buy milk\n",
        b'{"format": "king-record/1", "players": []}',
        FLOPPY.replace("floppy/1", "floppy/2").encode(),
        FLOPPY.encode()[:-9],
        (EXAMPLES / "KING.OVL").read_bytes(),
    ],
    ids=["empty", "text", "record", "newer", "cut short", "1993"],
)
def test_export_replaces_nothing_but_a_floppy(tmp_path, folder, content):
    (file := tmp_path / "file").write_bytes(content)
    result = run("club", "export", file, "--data", folder)
    assert (result.exit_code, file.read_bytes()) == (1, content)
    assert "is not a king-floppy/1 file" in result.stderr


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_export_replaces_a_floppy_and_touches_no_other_file(tmp_path, folder, floppy, encoding):
    floppy.write_text(FLOPPY, encoding=encoding)
    (part := tmp_path / "floppy.json.part").write_text("half a download")
    assert run("club", "export", floppy, "--data", folder).exit_code == 0
    assert json.loads(floppy.read_bytes())["players"] == []
    assert part.read_text() == "half a download"
    assert set(tmp_path.iterdir()) == {folder, floppy, part}


@pytest.mark.skipif(sys.platform == "win32", reason="Windows restricts links, and has no FIFOs")
def test_export_goes_through_a_link_and_into_a_pipe(tmp_path, folder, floppy):
    (link := tmp_path / "link").symlink_to(floppy)
    assert run("club", "export", link, "--data", folder).exit_code == 0
    assert link.is_symlink()
    os.mkfifo(pipe := tmp_path / "pipe")
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        assert run("club", "export", pipe, "--data", folder).exit_code == 0
        assert reader.read() == floppy.read_bytes() == floppy_text([]).encode()


@pytest.mark.parametrize("suffix", ["-wal", "-shm", "-journal", "-WAL"])
@pytest.mark.parametrize("command", [("backup",), ("club", "export")])
def test_nothing_is_written_under_a_name_that_sqlite_uses(folder, command, suffix):
    result = run(*command, folder / f"{FILE_NAME}{suffix}", "--data", folder)
    assert result.exit_code == 1
    assert "a name that SQLite uses" in result.stderr
    assert run("club", "list", "--data", folder).exit_code == 0
