import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import inspect, text

from kingclub.refusal import Refusal
from kingclub.storage import migrating
from kingclub.storage.connect import open_database
from kingclub.storage.migrating import current_revision, known_revisions
from kingclub.storage.schema import metadata
from kingclub.storage.sqlite_files import FILE_NAME
from tests.support.migrations import migrate_to
from tests.support.nodes import king
from tests.support.postgres import PASSWORD


def refusal_of(folder, url=None):
    with pytest.raises(Refusal) as caught:
        open_database(folder, url)
    return caught.value


def execute(db, *statements):
    for statement in statements:
        db.execute(text(statement))


def structure(db):
    """All about each table but the order of its columns."""
    asked = inspect(db)
    parts = ("columns", "pk_constraint", "foreign_keys", "indexes", "unique_constraints")
    found = {
        (table, part): sorted(map(repr, value)) if isinstance(value, list) else value
        for part in (*parts, "check_constraints", "table_options")
        for (_, table), value in getattr(asked, f"get_multi_{part}")().items()
    }
    if db.dialect.name == "sqlite":
        counting = "SELECT name FROM sqlite_master WHERE sql LIKE '%AUTOINCREMENT%'"
        found["autoincrement"] = set(db.scalars(text(counting)))
    for name, table in metadata.tables.items():
        found[name, "rows"] = db.execute(table.select()).all()
    return found | {"version": db.scalars(text("SELECT * FROM alembic_version")).all()}


def drop_everything(db):
    metadata.drop_all(db)
    execute(db, "DROP TABLE alembic_version")


def test_the_migrations_build_what_a_new_club_is_given(database):
    new = database.read_now(structure)
    database.write_now(drop_everything)
    database.write_now(migrate_to, "head")
    assert database.read_now(structure) == new
    assert not database.read_now(
        lambda db: compare_metadata(MigrationContext.configure(db), metadata)
    )


def test_the_migrations_run_in_the_order_of_their_file_names():
    scripts = ScriptDirectory(Path(migrating.__file__).with_name("migrations")).walk_revisions()
    newest_first = known_revisions()[::-1]
    assert [(script.revision, script.down_revision) for script in scripts] == list(
        zip(newest_first, [*newest_first[1:], None], strict=True)
    )


@pytest.mark.parametrize("oldest", known_revisions()[:-1])
def test_an_older_database_is_brought_up_to_date(tmp_path, database_url, monkeypatch, oldest):
    with monkeypatch.context() as older_release:
        older_release.setattr(migrating, "_create", lambda db: migrate_to(db, oldest))
        with closing(open_database(tmp_path, database_url)) as database:
            assert database.read_now(current_revision, "") == oldest
            database.write_now(execute, "INSERT INTO members (id, created_at) VALUES ('old', 0)")
    with closing(open_database(tmp_path, database_url)) as database:
        assert database.read_now(current_revision, "") == known_revisions()[-1]
        assert database.read_now(lambda db: db.scalar(text("SELECT id FROM members"))) == "old"


def test_servers_that_start_at_once_migrate_once(tmp_path, database_url):
    with ThreadPoolExecutor(4) as pool:
        databases = list(pool.map(lambda _: open_database(tmp_path, database_url), range(4)))
    for database in databases:
        with closing(database):
            assert database.read_now(current_revision, "") == known_revisions()[-1]


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ("UPDATE alembic_version SET version_num = '9999'", "storage.newer"),
        ("DROP TABLE alembic_version", "storage.not_ours"),
    ],
)
def test_a_newer_or_foreign_database_is_refused_untouched(tmp_path, database_url, change, reason):
    with closing(open_database(tmp_path, database_url)) as database:
        database.write_now(execute, change)
    before = [file.read_bytes() for file in tmp_path.glob(FILE_NAME)]
    for _ in range(2):
        refusal = refusal_of(tmp_path, database_url)
        assert refusal.reason.key == reason
        assert PASSWORD not in str(refusal)
    assert [file.read_bytes() for file in tmp_path.glob(FILE_NAME)] == before


@pytest.mark.parametrize(
    "damage",
    [
        lambda whole: b"not a database" * 100,
        lambda whole: whole[: len(whole) // 2],
        lambda whole: whole[:-4096] + b"\xff" * 4096,
    ],
    ids=["overwritten", "cut short", "a bad page"],
)
def test_a_damaged_database_is_refused_untouched(tmp_path, damage):
    open_database(tmp_path).close()
    file = tmp_path / FILE_NAME
    file.write_bytes(damaged := damage(file.read_bytes()))
    assert refusal_of(tmp_path).reason.key == "storage.damaged"
    assert file.read_bytes() == damaged


def test_a_crash_during_the_very_first_start_is_not_damage(tmp_path):
    crashed = tmp_path / "crashed"
    crashed.mkdir()
    with closing(sqlite3.connect(tmp_path / FILE_NAME, isolation_level=None)) as writer:
        writer.executescript("PRAGMA user_version=0; PRAGMA cache_size=1; BEGIN")
        writer.execute("CREATE TABLE unfinished AS SELECT zeroblob(1000000)")
        for name in (FILE_NAME, f"{FILE_NAME}-journal"):
            (crashed / name).write_bytes((tmp_path / name).read_bytes())
    with closing(open_database(crashed)) as database:
        assert database.read_now(current_revision, "") == known_revisions()[-1]


def test_an_unwritable_folder_gets_a_plain_message(tmp_path):
    (tmp_path / "file").touch()
    result = king("serve", "--data", tmp_path / "file" / "club")
    assert result.returncode == 1
    assert result.stderr.startswith("king: cannot write to the folder")


@pytest.mark.parametrize(
    "url",
    [
        "secret",
        "mysql://king:secret@127.0.0.1/club",
        "postgresql://king:secret/club",
        "postgresql://king:very@secret@127.0.0.1/club",
    ],
)
def test_a_bad_url_is_refused_without_being_repeated(url):
    refusal = refusal_of(None, url)
    assert refusal.reason.key == "storage.bad_url"
    assert "secret" not in str(refusal)


def test_a_refused_connection_says_why_and_keeps_the_password(postgres):
    for url, cause in {
        postgres.url("nowhere"): '"nowhere" does not exist',
        postgres.url("postgres").replace(PASSWORD, "wrong-sesame"): "authentication failed",
        postgres.url("postgres?options=-cdefault_transaction_read_only%3Don"): "read-only",
        postgres.url("postgres?password=query-sesame&colour=red"): "colour",
    }.items():
        message = str(refusal_of(None, url))
        assert cause in message
        assert "sesame" not in message


def test_a_database_that_cannot_hold_a_russian_name_is_refused(postgres):
    postgres.execute("CREATE DATABASE latin ENCODING LATIN1 TEMPLATE template0")
    assert "is in LATIN1" in str(refusal_of(None, postgres.url("latin")))


def test_postgres_without_the_extra_says_how_to_get_it(postgres, monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    assert "kingclub[postgres]" in str(refusal_of(None, postgres.url("postgres")))
