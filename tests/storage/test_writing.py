import asyncio
import shutil
import threading
from contextlib import closing

import pytest
from sqlalchemy import event, func, insert, select, update

from kingclub.refusal import Refusal
from kingclub.storage import sqlite, threaded_writer
from kingclub.storage.connect import open_database
from kingclub.storage.failures import Conflict, Unavailable
from kingclub.storage.schema import events, members
from kingclub.storage.sqlite_files import FILE_NAME
from kingclub.storage.writer import BulkItem, Job, commit, for_writing
from tests.support.server import PATIENCE

pytestmark = pytest.mark.anyio


def member(name):
    return {"id": name, "created_at": 0}


def add(db, *names):
    for name in names:
        db.execute(insert(members), member(name))


def add_all(db, names):
    db.execute(insert(members).values([member(name) for name in names]))


def ids(db):
    return set(db.scalars(select(members.c.id)))


async def in_one_batch(database, *writes):
    """Holds the writer up until all of them are queued."""
    entered, gate = threading.Event(), threading.Event()
    holding = asyncio.create_task(database.write(lambda db: (entered.set(), gate.wait())))
    await asyncio.to_thread(entered.wait)
    queued = [asyncio.ensure_future(write()) for write in writes]
    await asyncio.sleep(0)
    gate.set()
    await holding
    return await asyncio.gather(*queued, return_exceptions=True)


async def test_writes_that_queue_up_share_a_commit(database):
    commits = []
    event.listen(database.engine, "commit", commits.append)
    names = [str(number) for number in range(100)]
    await in_one_batch(database, *(lambda n=n: database.write_together(add_all, n) for n in names))
    assert len(commits) == 2
    assert await database.read(ids) == set(names)


async def test_a_busy_writer_does_not_sit_out_its_gathering(database, monkeypatch):
    for name in ("_GATHER_SECONDS", "_LONGEST_GATHERING"):
        monkeypatch.setattr(threaded_writer, name, 3600)
    await in_one_batch(database, *(lambda n=n: database.write_together(add_all, n) for n in "ab"))
    names = [str(number) for number in range(threaded_writer._ENOUGH)]
    async with asyncio.timeout(PATIENCE):
        await asyncio.gather(*(database.write_together(add_all, name) for name in names))
    assert await database.read(ids) == {"a", "b", *names}


async def test_items_do_not_wait_for_a_slow_write_behind_them_nor_pass_one(database):
    first_is_done = threading.Event()

    async def add_first():
        await database.write_together(add_all, "first")
        first_is_done.set()

    async def add_last():
        await database.write_together(add_all, "last")

    def slow(db):
        return first_is_done.wait(PATIENCE), ids(db)

    _, seen, _ = await in_one_batch(
        database,
        add_first,
        lambda: database.write(slow),
        add_last,
    )
    assert seen == (True, {"first"})


async def test_a_failed_write_leaves_nothing_and_fails_no_other_in_its_batch(database):
    def refuse(db):
        add(db, "half")
        raise Refusal("tables.stale")

    results = await in_one_batch(
        database,
        lambda: database.write_together(add_all, "first"),
        lambda: database.write(refuse),
        lambda: database.write(add, "lost", "first"),
        lambda: database.write_together(add_all, "first"),
        lambda: database.write(add, "last"),
    )
    assert [type(result) for result in results] == [
        type(None),
        Refusal,
        Conflict,
        Conflict,
        type(None),
    ]
    assert await database.read(ids) == {"first", "last"}


async def test_a_bad_item_fails_no_other_in_its_query(database):
    names = ["a", "b", "a", "c", "d"]
    results = await in_one_batch(
        database, *(lambda n=n: database.write_together(add_all, n) for n in names)
    )
    assert [result and type(result) for result in results] == [None, None, Conflict, None, None]
    assert await database.read(ids) == set(names)


async def test_items_that_met_a_locked_file_do_not_each_wait_again(tmp_path, monkeypatch):
    def add_and_count(db, names):
        tries.append(names)
        add_all(db, names)

    tries = []
    monkeypatch.setattr(sqlite, "LOCK_WAIT_SECONDS", 0.01)
    with closing(open_database(tmp_path)) as database:
        batch = [Job(BulkItem(add_and_count, name), None) for name in "abcd"]
        with for_writing(database.engine).begin():
            commit(for_writing(database.engine), batch)
        assert [type(job.error) for job in batch] == [Unavailable] * 4
        assert tries == [list("abcd")]
        assert await database.read(ids) == set()


async def test_an_event_needs_its_table(database):
    row = {"table_id": "none", "seq": 0, "at": 0, "body": "{}"}
    with pytest.raises(Conflict):
        await database.write(lambda db: db.execute(insert(events), row))


async def test_writers_in_different_processes_take_turns(database, tmp_path, database_url):
    def count_up(db):
        db.execute(update(members).values(created_at=db.scalar(select(members.c.created_at)) + 1))

    async def count_to_thirty(own):
        for _ in range(30):
            await own.write(count_up)

    await database.write(add, "counter")
    with closing(open_database(tmp_path, database_url)) as other:
        await asyncio.gather(count_to_thirty(database), count_to_thirty(other))
    assert await database.read(lambda db: db.scalar(select(members.c.created_at))) == 60


def test_a_read_sees_one_moment(database):
    def look_twice(db):
        before = ids(db)
        database.write_now(add, "meanwhile")
        return before, ids(db)

    assert database.read_now(look_twice) == (set(), set())


async def test_closing_finishes_what_is_queued(tmp_path, database_url):
    with closing(open_database(tmp_path, database_url)) as database:
        for number in range(50):
            database.write_together(add_all, str(number))
    with closing(open_database(tmp_path, database_url)) as database:
        assert len(await database.read(ids)) == 50


def test_sqlite_syncs_its_log_at_every_commit(tmp_path):
    def pragma(db, name):
        return db.exec_driver_sql(f"PRAGMA {name}").scalar()

    with closing(open_database(tmp_path)) as database:
        assert database.write_now(pragma, "journal_mode") == "wal"
        assert database.write_now(pragma, "synchronous") == 2


async def test_the_writer_moves_the_log_into_the_file_between_batches(tmp_path, monkeypatch):
    def in_the_file_alone():
        (copy := tmp_path / "copy").mkdir()
        shutil.copy(tmp_path / "club" / FILE_NAME, copy)
        with closing(open_database(copy)) as database:
            return database.read_now(ids)

    monkeypatch.setattr(threaded_writer, "_WRITES_PER_CHECKPOINT", 2)
    with closing(open_database(tmp_path / "club")) as database:
        for name in "abc":
            await database.write(add, name)
        assert in_the_file_alone() == {"a", "b"}


async def test_a_checkpoint_that_fails_stops_no_write(tmp_path, monkeypatch):
    def fail(db, statement):
        run_on_driver(db, "PRAGMA nowhere.wal_checkpoint")

    run_on_driver = sqlite.run_on_driver
    monkeypatch.setattr(sqlite, "run_on_driver", fail)
    monkeypatch.setattr(threaded_writer, "_WRITES_PER_CHECKPOINT", 1)
    with closing(open_database(tmp_path)) as database:
        async with asyncio.timeout(PATIENCE):
            for name in "ab":
                await database.write(add, name)
        assert await database.read(ids) == {"a", "b"}


@pytest.mark.parametrize(
    ("name", "key"), [("taken", "storage.conflict"), ("long" * 100_000, "storage.full")], ids=len
)
def test_a_statement_run_on_the_driver_is_refused_like_any_other(tmp_path, name, key):
    def add_to_a_full_disk(db):
        db.exec_driver_sql("PRAGMA max_page_count=1")
        sqlite.run_on_driver(db, "INSERT INTO members (id, created_at) VALUES (?, 0)", [name])

    with closing(open_database(tmp_path)) as database:
        database.write_now(add, "taken")
        with pytest.raises(Refusal) as caught:
            database.write_now(add_to_a_full_disk)
        assert caught.value.reason.key == key


def test_postgres_syncs_at_commit_even_if_it_is_set_not_to(postgres):
    url = f"{postgres.empty_database()}?options=-csynchronous_commit%3Doff"
    setting = select(func.current_setting("synchronous_commit"))
    with closing(open_database(None, url)) as database:
        assert database.read_now(lambda db: db.scalar(setting)) == "off"
        assert database.write_now(lambda db: db.scalar(setting)) == "on"


def test_text_that_postgres_cannot_hold_is_not_taken_for_an_outage(postgres):
    with closing(open_database(None, postgres.empty_database())) as database:
        with pytest.raises(Refusal, match="cannot store") as caught:
            database.write_now(add, "a\0b")
        assert not isinstance(caught.value, Unavailable)
