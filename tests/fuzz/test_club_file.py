"""A damaged club file is refused before it replaces anything."""

import base64
import gzip
import shutil
import sqlite3
from contextlib import closing
from random import Random

import pytest

from kingclub.refusal import Refusal
from kingclub.storage.backup import back_up
from kingclub.storage.backup import restore as restore_on_server
from kingclub.storage.connect import open_database
from kingclub.storage.schema import metadata
from kingclub.storage.snapshot import opened_snapshot, snapshot_of
from kingclub.storage.sqlite_files import FILE_NAME
from kingclub.web.club_file import census_of_file
from tests.support.club import enrol
from tests.support.device import RELEASE, device, restore
from tests.support.furnished import furnish
from tests.support.fuzzing import assert_clear, rounds
from tests.support.server import Visitor, running_club

PAGE = 4096


@pytest.fixture(scope="module")
def furnished(tmp_path_factory, empty_club):
    """A club's backup, and the pages that show what is in it."""
    folder = tmp_path_factory.mktemp("furnished")
    shutil.copytree(empty_club, folder / "club")
    with running_club(folder / "club") as club, Visitor(club.url) as visitor:
        made = vars(furnish(club, visitor))
    back_up(folder / "club", folder / "backup")
    made["upload"] += "/deals/1"
    return folder / "backup", ["/", "/me", "/puzzles/mistakes", *made.values()]


@pytest.fixture(scope="module")
def backup(furnished):
    return furnished[0].read_bytes()


@pytest.fixture(scope="module")
def saved(furnished):
    """As the pocket app saves it."""
    with closing(sqlite3.connect(furnished[0])) as club:
        return snapshot_of(club)


def damaged(content, chance):
    """As a disk, a cable or an unfinished download would leave it."""
    # Most of a small club's pages are empty.
    at = next(at for at in iter(lambda: chance.randrange(len(content)), None) if content[at])
    page, other = at - at % PAGE, chance.randrange(0, len(content), PAGE)
    flipped = (at, bytes([content[at] ^ 1 << chance.randrange(8)]))
    start, new = chance.choice(
        [
            *[flipped] * 4,
            (at, chance.randbytes(chance.randint(1, 16))),
            (at - at % 512, bytes(512)),
            (page, bytes(PAGE)),
            (page, content[other : other + PAGE]),
        ]
    )
    return content[:start] + new + content[start + len(new) :]


def refusal_of(content):
    try:
        census_of_file(content)
    except Refusal as refusal:
        assert_clear(refusal)
        return str(refusal)
    return None


def rows_of(content):
    with opened_snapshot(content) as club, club.connect() as db:
        return [db.execute(table.select()).all() for table in metadata.tables.values()]


def with_row_changed(folder, content, statement):
    (file := folder / "changed").write_bytes(content)
    with closing(sqlite3.connect(file)) as club, club:
        assert club.execute(statement).rowcount
    return file.read_bytes()


@rounds(20)
def test_a_saved_club_is_refused_unless_every_row_is_as_it_was(saved, seed):
    chance, rows = Random(seed), rows_of(saved)
    for _ in range(500):
        file = damaged(saved, chance)
        assert refusal_of(file) or file == saved or rows_of(file) == rows


@rounds(10)
@pytest.mark.parametrize("source", ["backup", "released"])
def test_a_servers_backup_has_no_checksum_and_its_rows_are_read(backup, source, seed):
    """A changed letter or digit that leaves its row readable cannot be found."""
    content = backup if source == "backup" else (RELEASE / FILE_NAME).read_bytes()
    chance, count = Random(seed), 30 if source == "backup" else 8
    assert not refusal_of(content)
    refusals = [refusal_of(damaged(content, chance)) for _ in range(count)]
    assert any(refusals)


@pytest.mark.parametrize(
    ("table", "change"),
    [
        ("games", "record = substr(record, 1, length(record) - 1)"),
        ("games", "record = zeroblob(99)"),
        ("games", "rules_digest = 'lost'"),
        ("events", "body = replace(body, ':', ';')"),
        ("members", "name = CAST(x'41ff' AS TEXT)"),
        ("members", "balance = 'much'"),
    ],
)
def test_damage_inside_a_row_is_found_and_its_table_named(tmp_path, backup, table, change):
    file = with_row_changed(tmp_path, backup, f"UPDATE {table} SET {change}")
    assert f"a row of “{table}” cannot be read" in refusal_of(file)


def test_damage_that_stops_a_migration_is_told_in_the_clubs_own_words(tmp_path):
    older = (RELEASE / FILE_NAME).read_bytes()
    file = with_row_changed(tmp_path, older, "UPDATE events SET body = '{x'")
    assert "(some of its contents cannot be read)" in refusal_of(file)


def test_one_changed_letter_is_found_by_both_homes(tmp_path, saved):
    (file := tmp_path / "saved").write_bytes(saved.replace(b"Boris", b"Doris"))
    assert "differs from what was saved" in refusal_of(file.read_bytes())
    with pytest.raises(Refusal, match="differs from what was saved"):
        restore_on_server(file, tmp_path / "club")


def test_a_saved_club_that_was_since_used_as_a_database_is_not_damaged(tmp_path, saved):
    assert not refusal_of(with_row_changed(tmp_path, saved, "UPDATE members SET games = 7"))
    (file := tmp_path / FILE_NAME).write_bytes(saved)
    with closing(open_database(tmp_path)) as database:
        enrol(database, "Vera")
    assert census_of_file(file.read_bytes()).members == 3


@pytest.mark.parametrize(
    ("passed_on", "cause"),
    [
        (lambda file: file.replace(b"\n", b"\r\n"), "damaged"),
        (lambda file: file.replace(b"\r\n", b"\n").replace(b"\n", b"\r"), "damaged"),
        (lambda file: file.decode(errors="replace").encode(), "damaged"),
        (lambda file: file[: len(file) // 2].ljust(len(file), b"\0"), "damaged"),
        (gzip.compress, "not a saved club"),
        (base64.encodebytes, "not a saved club"),
    ],
    ids=["as Windows text", "as old text", "by an editor", "half downloaded", "packed", "by mail"],
)
def test_a_file_that_was_changed_on_its_way_is_refused(saved, passed_on, cause):
    assert cause in refusal_of(passed_on(saved))


@pytest.mark.anyio
@pytest.mark.parametrize("source", ["backup", "saved"])
async def test_a_whole_file_gives_a_club_whose_pages_open(request, tmp_path, furnished, source):
    await restore(tmp_path, request.getfixturevalue(source))
    async with device(tmp_path) as client:
        for path in furnished[1]:
            assert (await client.get(path)).status_code == 200, path
