import shutil
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import text

from kingclub.refusal import Refusal
from kingclub.storage import backup as backup_module
from kingclub.storage.backup import back_up, restore
from kingclub.storage.connect import open_database
from kingclub.storage.sqlite_files import FILE_NAME
from tests.support.nodes import king

LOG_NAME = f"{FILE_NAME}-wal"


def add_member(database, name):
    adding = text("INSERT INTO members (id, created_at) VALUES (:id, 0)")
    database.write_now(lambda db: db.execute(adding, {"id": name}))


def members_in(folder):
    with closing(open_database(folder)) as database:
        return database.read_now(lambda db: set(db.scalars(text("SELECT id FROM members"))))


def contents(folder):
    """Without the index of the log, which any reader may rebuild."""
    files = (file for file in folder.iterdir() if not file.name.endswith("-shm"))
    return {file.name: file.read_bytes() for file in files if file.is_file()}


def reason_of(action, *arguments):
    with pytest.raises(Refusal) as caught:
        action(*arguments)
    return caught.value.reason.key


@pytest.fixture
def backup(tmp_path):
    with closing(open_database(tmp_path / "old")) as database:
        add_member(database, "backed up")
    back_up(tmp_path / "old", tmp_path / "backup")
    return tmp_path / "backup"


@pytest.fixture
def killed(tmp_path):
    """A club as a killed server leaves it: its one member is only in the log."""
    with closing(open_database(tmp_path / "live")) as database:
        add_member(database, "latest")
        shutil.copytree(tmp_path / "live", tmp_path / "killed")
    return tmp_path / "killed"


def test_a_restore_mixes_nothing_in_and_keeps_what_it_replaces(backup, killed):
    before = contents(killed)
    result = king("restore", backup, "--data", killed)
    [kept] = killed.glob("replaced-*")
    assert result.returncode == 0
    assert f"kept in {kept}" in result.stdout
    assert contents(kept) == before
    assert members_in(killed) == {"backed up"}

    kept_next = restore(kept / FILE_NAME, killed)
    assert (members_in(killed), members_in(kept_next)) == ({"latest"}, {"backed up"})


def test_a_restore_makes_a_club_where_there_is_none_and_says_so(tmp_path, backup):
    result = king("restore", backup, "--data", tmp_path / "new")
    assert f"new club, kept in {tmp_path / 'new'}" in result.stdout
    assert members_in(tmp_path / "new") == {"backed up"}


@pytest.mark.parametrize("damage", [b"", b"not a database" * 100])
def test_a_damaged_club_can_be_restored(tmp_path, backup, damage):
    (tmp_path / FILE_NAME).write_bytes(damage)
    assert reason_of(open_database, tmp_path) in ("storage.empty_file", "storage.damaged")
    assert contents(restore(backup, tmp_path)) == {FILE_NAME: damage}
    assert members_in(tmp_path) == {"backed up"}


def test_a_backup_copied_by_hand_beside_a_leftover_log_is_refused_and_can_be_put_right(
    tmp_path, backup, killed
):
    shutil.copy(backup, killed / FILE_NAME)
    before = contents(killed)
    assert reason_of(open_database, killed) == "storage.foreign_log"
    assert reason_of(back_up, killed, tmp_path / "mixed") == "storage.foreign_log"
    assert contents(killed) == before
    restore(killed / FILE_NAME, killed)
    assert members_in(killed) == {"backed up"}


def test_a_new_club_is_not_made_beside_a_leftover_log(killed):
    (killed / FILE_NAME).unlink()
    assert reason_of(open_database, killed) == "storage.foreign_log"


def changed(statement):
    def change(file):
        with closing(sqlite3.connect(file, isolation_level=None)) as connection:
            connection.execute(statement)

    return change


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda file: file.unlink(), "restore_failed"),
        (lambda file: (file.unlink(), file.mkdir()), "restore_failed"),
        (lambda file: file.write_bytes(b""), "not_a_backup"),
        (lambda file: file.write_text('{"format": "king-floppy/1"}' * 9), "backup_damaged"),
        (lambda file: file.write_bytes(file.read_bytes()[:20_000]), "backup_damaged"),
        (changed("DROP TABLE alembic_version"), "not_a_backup"),
        (changed("UPDATE alembic_version SET version_num = '9999'"), "newer"),
    ],
    ids=["missing", "a folder", "empty", "a floppy", "cut short", "foreign", "newer"],
)
def test_a_bad_backup_changes_nothing(tmp_path, backup, killed, spoil, reason):
    spoil(backup)
    before = set(killed.iterdir()), contents(killed)
    for folder in (killed, tmp_path / "new"):
        assert reason_of(restore, backup, folder) == f"storage.{reason}"
    assert (set(killed.iterdir()), contents(killed)) == before
    assert not (tmp_path / "new").exists()


def test_a_disk_too_full_to_keep_the_club_stops_the_restore(backup, killed, monkeypatch):
    def fill(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(backup_module, "sync", fill)
    before = set(killed.iterdir())
    assert reason_of(restore, backup, killed) == "storage.restore_failed"
    assert set(killed.iterdir()) == before
    assert members_in(killed) == {"latest"}


def test_a_postgres_club_is_sent_to_pg_restore(backup):
    result = king("restore", backup, KING_DATABASE="postgresql:///club")
    assert result.returncode == 1
    assert "pg_restore" in result.stderr


@pytest.mark.parametrize("missing", [1, 100, 512])
def test_a_copy_that_ends_within_its_last_page_is_neither_restored_nor_opened(
    tmp_path, backup, missing
):
    cut = tmp_path / FILE_NAME
    cut.write_bytes(backup.read_bytes()[:-missing])
    with pytest.raises(Refusal, match="its end is missing"):
        restore(cut, tmp_path / "old")
    assert reason_of(open_database, tmp_path) == "storage.damaged"
