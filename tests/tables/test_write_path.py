import asyncio
import time

import pytest
from sqlalchemy import insert, select, update

from kingclub.hosting import DAY
from kingclub.refusal import Refusal
from kingclub.storage.schema import events, members
from kingclub.tables import live, log
from kingclub.tables.hall import MAX_UNFINISHED_TABLES, NoSuchTable
from tests.support.counting import ANNA, BORIS, Listener, counting_hall, told, watching

pytestmark = pytest.mark.anyio


async def stored(hall, table_id):
    return [it.event["who"] for it in await hall.database.read(log.events_after, table_id, 0)]


def slip_in(db, table_id, event):
    db.execute(insert(events), log.Logged(1, None, 0, event).row(table_id))


async def booked(hall):
    return await hall.database.read(lambda db: list(db.scalars(select(members.c.id))))


async def test_a_move_is_stored_before_anybody_hears_of_it(hall, table_id):
    async with watching(hall, table_id, ANNA) as (table, anna):
        stored_when_told = []
        anna.send = lambda _: stored_when_told.append(
            hall.database.read_now(log.latest_seqs, [table_id])[table_id]
        )
        await table.submit(anna, "one", 0, {})
        assert stored_when_told == [1]


async def test_a_stale_move_is_refused(hall, table_id):
    async with watching(hall, table_id, ANNA) as (table, anna):
        await table.submit(anna, "one", 0, {})
        for seen in (0, 2, -(2**63), 2**63):
            with pytest.raises(Refusal, match="just then"):
                await table.submit(anna, "two", seen, {})
    assert await stored(hall, table_id) == ["anna"]


@pytest.mark.parametrize("meanwhile", [0, 40])
async def test_a_repeat_is_acknowledged_and_not_done_again(hall, table_id, meanwhile):
    async with watching(hall, table_id, ANNA) as (table, anna):
        await table.submit(anna, "one", 0, {"unordered": True})
    async with watching(hall, table_id, BORIS) as (table, boris):
        for number in range(meanwhile):
            await table.submit(boris, str(number), table.seq, {})
    async with watching(hall, table_id, ANNA) as (table, anna):
        await table.submit(anna, "one", 0, {"unordered": True})
        await told(anna, ack="one")
    assert await stored(hall, table_id) == ["anna"] + ["boris"] * meanwhile


async def test_one_persons_command_id_does_not_block_anothers(hall, table_id):
    for person in (ANNA, BORIS):
        async with watching(hall, table_id, person) as (table, watcher):
            await table.submit(watcher, "one", table.seq, {})
    assert await stored(hall, table_id) == ["anna", "boris"]


async def test_an_event_whose_outcome_cannot_be_booked_does_not_happen(hall, table_id):
    async with watching(hall, table_id, ANNA) as (table, anna):
        with pytest.raises(OverflowError):
            await table.submit(anna, "one", 0, {"as": "unbookable"})
        assert (table.seq, table.state) == (0, ())
    assert await stored(hall, table_id) == []


async def test_of_two_processes_only_one_gets_a_sequence_number(
    hall, table_id, tmp_path, database_url
):
    async with (
        counting_hall(tmp_path, database_url) as other,
        watching(hall, table_id, ANNA) as (here, anna),
        watching(other, table_id, BORIS) as (there, boris),
    ):
        moves = here.submit(anna, "one", 0, {}), there.submit(boris, "one", 0, {})
        results = await asyncio.gather(*moves, return_exceptions=True)
        assert [result.reason.key for result in results if result] == ["tables.stale"]
        assert list(here.state) == list(there.state) == await stored(hall, table_id)


async def test_a_crowd_of_spectators_cannot_keep_a_player_out(hall, table_id):
    async with hall.visit(table_id) as table:
        for _ in range(live.MAX_WATCHERS):
            table.admit(Listener(BORIS))
        with pytest.raises(Refusal, match="as many spectators"):
            table.admit(Listener(BORIS))
        table.admit(anna := Listener(ANNA))
        await told(anna, present=["anna", "boris"])


async def test_tables_and_their_logs_are_limited(hall, table_id, monkeypatch):
    others = range(MAX_UNFINISHED_TABLES - 1)
    await asyncio.gather(*(hall.open("counting", {}, ANNA) for _ in others))
    with pytest.raises(Refusal, match="unfinished tables"):
        await hall.open("counting", {}, ANNA)
    monkeypatch.setattr(live, "MAX_EVENTS", 1)
    async with hall.visit(table_id) as table:
        await table.command(ANNA, {})
        with pytest.raises(Refusal, match="open a new one"):
            await table.command(ANNA, {})


async def test_a_table_acts_only_while_somebody_is_there(hall, table_id):
    async with hall.visit(table_id) as table:
        await table.command(ANNA, {"as": "call"})
        await asyncio.sleep(0.05)
        assert hall.game.thoughts == 0
        async with watching(hall, table_id, ANNA) as (_, anna):
            await told(anna, counted=["call", "bot"])
    assert hall.tables_in_use == 0


async def test_a_rewritten_log_is_shown_at_once(hall, table_id):
    erase = update(events).where(events.c.seq == 1).values(body='{"who": "nobody"}')
    async with watching(hall, table_id, ANNA) as (table, anna):
        await table.command(BORIS, {})
        await hall.database.write(lambda db: db.execute(erase))
        await hall.reread(table_id)
        await told(anna, seq=1, counted=["nobody"])


async def test_only_an_idle_table_expires(hall, table_id):
    attended, moved = [await hall.open("counting", {}, ANNA) for _ in range(2)]
    opened_by = time.time()
    await asyncio.sleep(0.05)
    async with hall.visit(moved) as table:
        await table.command(ANNA, {})
    async with watching(hall, attended, ANNA):
        await hall.sweep(opened_by + DAY + 0.01)
    left = await hall.database.read(log.latest_seqs, [table_id, attended, moved])
    assert set(left) == {attended, moved}
    assert await booked(hall) == ["expiry 0"]
    with pytest.raises(NoSuchTable):
        await hall.visit(table_id).__aenter__()


async def test_two_sweeps_book_an_expiry_once(hall, table_id, tmp_path, database_url):
    async with (
        counting_hall(tmp_path, database_url) as other,
        hall.visit(table_id),
        other.visit(table_id),
    ):
        await asyncio.gather(*(each.sweep(time.time() + 2 * DAY) for each in (hall, other)))
    assert await booked(hall) == ["expiry 0"]


async def test_a_move_that_the_sweeper_missed_saves_the_table(hall, table_id):
    async with hall.visit(table_id) as table:
        hall.database.write_now(slip_in, table_id, {"who": "boris"})
        with pytest.raises(Refusal, match="got there first"):
            await table.expire()
    assert (await stored(hall, table_id), await booked(hall)) == (["boris"], [])


async def test_a_table_that_cannot_be_replayed_does_not_stop_the_sweep(hall, table_id):
    await hall.database.write(slip_in, table_id, {})
    await hall.open("counting", {}, ANNA)
    await hall.sweep(time.time() + 2 * DAY)
    assert await booked(hall) == ["expiry 0"]
