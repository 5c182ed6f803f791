import asyncio
import json
import time
from contextlib import closing

import pytest
from sqlalchemy import insert, select, update

from kingclub.hosting import DAY, Listing
from kingclub.refusal import Refusal
from kingclub.storage.connect import open_database
from kingclub.storage.schema import events, members
from kingclub.storage.writer import BulkItem, Job, commit, for_writing
from kingclub.tables import live, log, rewriting
from kingclub.tables.appending import Addition, append_all
from kingclub.tables.registry import MAX_UNFINISHED_TABLES, NoSuchTable
from tests.support.counting import (
    ANNA,
    BORIS,
    Counting,
    Listener,
    counted,
    counting_registry,
    told,
    watching,
)

pytestmark = pytest.mark.anyio


async def stored(registry, table_id):
    return [it.event["who"] for it in await registry.database.read(log.events_after, table_id, 0)]


def slip_in(db, table_id, event, at=0):
    db.execute(insert(events), log.LogEntry.of(1, None, at, event).row(table_id))


def rewrite(db, table_id, event):
    rewriting.replace_bodies(db, table_id, [log.LogEntry.of(1, None, 0, event)])


async def booked(registry):
    return await registry.database.read(lambda db: list(db.scalars(select(members.c.id))))


async def test_a_move_is_stored_before_anybody_hears_of_it(registry, table_id):
    async with watching(registry, table_id, ANNA) as (table, anna):
        stored_when_told = []
        anna.send = lambda _: stored_when_told.append(
            registry.database.read_now(log.latest_seqs, [table_id])[table_id]
        )
        await table.submit(anna, "one", 0, {})
        assert stored_when_told == [1]


@pytest.mark.parametrize("count", [1, 3, 64, 65, 500])
async def test_a_batch_of_any_length_stores_just_its_own_events(registry, count):
    first, second = (log.LogEntry.of(seq, None, 0.1, counted("anna")) for seq in (0, 1))
    table_ids = [str(number) for number in range(count)]

    def add(db):
        for table_id in table_ids:
            log.create(db, table_id, "counting", first, Listing(frozenset(), {}), time.time() + DAY)
        append_all(db, [Addition(table_id, second, first.at, None) for table_id in table_ids])
        return set(map(tuple, db.execute(select(*events.c["table_id", *log.LogEntry._fields]))))

    stored = await registry.database.write(add)
    assert stored == {(table_id, *entry) for table_id in table_ids for entry in (first, second)}


def test_a_batch_is_one_statement_on_sqlite_where_it_gets_no_transaction(tmp_path):
    first, second = (log.LogEntry.of(seq, None, 0.1, counted("anna")) for seq in (0, 1))
    batch = [Job(BulkItem(append_all, Addition(it, second, first.at, None)), None) for it in "abc"]
    with closing(open_database(tmp_path)) as database:
        for table_id in "abc":
            database.write_now(log.create, table_id, "counting", first, Listing(frozenset(), {}), 0)
        run = []
        database.write_now(lambda db: db.connection.set_trace_callback(run.append))
        run.clear()
        commit(for_writing(database.engine), batch)
        assert [statement.split()[0] for statement in run] == ["INSERT"]
        assert database.read_now(log.latest_seqs, list("abc")) == dict.fromkeys("abc", 1)


async def test_a_view_is_carried_on_where_the_game_can(registry, table_id, monkeypatch):
    def view_changes(game, earlier, event, state, context):
        return {"counted": [*earlier["counted"], event.who.upper()]}

    monkeypatch.setattr(Counting, "view_changes", view_changes)
    async with watching(registry, table_id, ANNA) as (table, anna):
        sent = []
        anna.send = lambda text: sent.append(json.loads(text)["view"])
        for seen in (0, 1):
            await table.submit(anna, str(seen), seen, {})
        await table.reload()
    assert sent == [
        {"counted": names, "present": ["anna"]}
        for names in (["ANNA"], ["ANNA", "ANNA"], ["anna", "anna"])
    ]


async def test_a_stale_move_is_refused(registry, table_id):
    async with watching(registry, table_id, ANNA) as (table, anna):
        await table.submit(anna, "one", 0, {})
        for seen in (0, 2, -(2**63), 2**63):
            with pytest.raises(Refusal, match="just then"):
                await table.submit(anna, "two", seen, {})
    assert await stored(registry, table_id) == ["anna"]


@pytest.mark.parametrize("meanwhile", [0, 40])
async def test_a_repeat_is_acknowledged_and_not_done_again(registry, table_id, meanwhile):
    async with watching(registry, table_id, ANNA) as (table, anna):
        await table.submit(anna, "one", 0, {"unordered": True})
    async with watching(registry, table_id, BORIS) as (table, boris):
        for number in range(meanwhile):
            await table.submit(boris, str(number), table.seq, {})
    async with watching(registry, table_id, ANNA) as (table, anna):
        await table.submit(anna, "one", 0, {"unordered": True})
        await told(anna, ack="one")
    assert await stored(registry, table_id) == ["anna"] + ["boris"] * meanwhile


async def test_one_persons_command_id_does_not_block_anothers(registry, table_id):
    for person in (ANNA, BORIS):
        async with watching(registry, table_id, person) as (table, subscriber):
            await table.submit(subscriber, "one", table.seq, {})
    assert await stored(registry, table_id) == ["anna", "boris"]


async def test_an_event_whose_outcome_cannot_be_booked_does_not_happen(registry, table_id):
    async with watching(registry, table_id, ANNA) as (table, anna):
        with pytest.raises(OverflowError):
            await table.submit(anna, "one", 0, {"as": "unbookable"})
        assert (table.seq, table.state) == (0, ())
    assert await stored(registry, table_id) == []


async def test_of_two_processes_only_one_gets_a_sequence_number(
    registry, table_id, tmp_path, database_url
):
    async with (
        counting_registry(tmp_path, database_url) as other,
        watching(registry, table_id, ANNA) as (here, anna),
        watching(other, table_id, BORIS) as (there, boris),
    ):
        moves = here.submit(anna, "one", 0, {}), there.submit(boris, "one", 0, {})
        results = await asyncio.gather(*moves, return_exceptions=True)
        assert [result.reason.key for result in results if result] == ["tables.stale"]
        assert list(here.state) == list(there.state) == await stored(registry, table_id)


async def test_a_crowd_of_spectators_cannot_keep_a_player_out(registry, table_id):
    async with registry.use(table_id) as table:
        for _ in range(live.MAX_SUBSCRIBERS):
            table.subscribe(Listener(BORIS))
        with pytest.raises(Refusal, match="as many spectators"):
            table.subscribe(Listener(BORIS))
        table.subscribe(anna := Listener(ANNA))
        await told(anna, present=["anna", "boris"])


async def test_a_persons_unfinished_tables_are_limited(registry, table_id):
    others = range(MAX_UNFINISHED_TABLES - 1)
    await asyncio.gather(*(registry.open("counting", {}, ANNA) for _ in others))
    with pytest.raises(Refusal, match="unfinished tables"):
        await registry.open("counting", {}, ANNA)


async def test_a_table_acts_only_while_somebody_is_there(registry, table_id):
    asked, due = [], registry.game.due
    registry.game.due = lambda state, context: asked.append(context.present) or due(state, context)
    async with registry.use(table_id) as table:
        await table.command(ANNA, {"as": "call"})
        async with watching(registry, table_id, ANNA) as (_, anna):
            await told(anna, counted=["call", "bot"])
    assert set(asked) == {frozenset({"anna"})}
    assert (registry.game.thoughts, registry.tables_in_use) == (1, 0)


async def test_a_rewritten_log_is_shown_at_once(registry, table_id):
    erase = update(events).where(events.c.seq == 1).values(body=json.dumps(counted("nobody")))
    async with watching(registry, table_id, ANNA) as (table, anna):
        await table.command(BORIS, {})
        await registry.database.write(lambda db: db.execute(erase))
        await registry.reload(table_id)
        await told(anna, seq=1, counted=["nobody"])


async def test_a_listing_is_not_stored_over_a_later_rewrite(registry, table_id, monkeypatch):
    def listing(game, state):
        return Listing(frozenset(), {"names": list(state)}, public=True)

    def write_after_a_rewrite(*work):
        monkeypatch.setattr(registry.database, "write", write)
        registry.database.write_now(rewrite, table_id, counted("nobody"))
        return write(*work)

    monkeypatch.setattr(Counting, "listing", listing)
    write = registry.database.write
    async with registry.use(table_id) as table:
        await table.command(BORIS, {})
        monkeypatch.setattr(registry.database, "write", write_after_a_rewrite)
        await table.store_listing()
    [listed] = await registry.database.read(log.public_tables)
    assert listed.summary == {"names": ["nobody"]}


async def test_a_table_does_not_expire_under_names_that_were_rewritten(registry, table_id):
    async with registry.use(table_id) as table:
        await table.command(BORIS, {})
        registry.database.write_now(rewrite, table_id, counted("nobody"))
        with pytest.raises(Refusal, match="got there first"):
            await table.expire()
    assert await booked(registry) == []
    await registry.sweep(time.time() + 2 * DAY)
    assert await booked(registry) == ["expiry 0"]


async def test_only_an_idle_table_expires(registry, table_id):
    attended, moved = [await registry.open("counting", {}, ANNA) for _ in range(2)]
    moved_at = time.time() + 3600
    await registry.database.write(slip_in, moved, counted("anna"), moved_at)
    async with watching(registry, attended, ANNA):
        await registry.sweep(moved_at + DAY - 1)
    left = await registry.database.read(log.latest_seqs, [table_id, attended, moved])
    assert set(left) == {attended, moved}
    assert await booked(registry) == ["expiry 0"]
    with pytest.raises(NoSuchTable):
        await registry.use(table_id).__aenter__()


async def test_two_sweeps_book_an_expiry_once(registry, table_id, tmp_path, database_url):
    async with (
        counting_registry(tmp_path, database_url) as other,
        registry.use(table_id),
        other.use(table_id),
    ):
        await asyncio.gather(*(each.sweep(time.time() + 2 * DAY) for each in (registry, other)))
    assert await booked(registry) == ["expiry 0"]


async def test_a_move_that_the_sweeper_missed_saves_the_table(registry, table_id):
    async with registry.use(table_id) as table:
        registry.database.write_now(slip_in, table_id, counted("boris"))
        with pytest.raises(Refusal, match="got there first"):
            await table.expire()
    assert (await stored(registry, table_id), await booked(registry)) == (["boris"], [])


async def test_a_table_that_cannot_be_replayed_does_not_stop_the_sweep(registry, table_id):
    await registry.database.write(slip_in, table_id, {})
    await registry.open("counting", {}, ANNA)
    await registry.sweep(time.time() + 2 * DAY)
    assert await booked(registry) == ["expiry 0"]
