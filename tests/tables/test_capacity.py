"""What a table and an address may store, and long logs."""

import asyncio

import pytest
from sqlalchemy import insert

from kingclub.refusal import Refusal
from kingclub.storage.schema import events
from kingclub.tables import capacity, log, pacing
from kingclub.tables.capacity import LogSize
from kingclub.web.limits import STORED_BYTES, Limits, TooFast
from tests.support.counting import ANNA, counted, told, watching

pytestmark = pytest.mark.anyio
MANY = 10**9


@pytest.fixture(autouse=True)
def classified(registry):
    registry.game.new_game_commands = frozenset({"rematch"})
    registry.game.finishing_commands = frozenset({"move", "leave"})


@pytest.mark.parametrize(
    ("nearly", "full"),
    [(LogSize(2, MANY), LogSize(4, MANY)), (LogSize(MANY, 200), LogSize(MANY, 450))],
    ids=["events", "bytes"],
)
async def test_a_rematch_is_refused_first_and_a_move_or_leaving_never(
    registry, table_id, monkeypatch, nearly, full
):
    monkeypatch.setattr(capacity, "NEW_GAME_LIMIT", nearly)
    monkeypatch.setattr(capacity, "LIMIT", full)

    async def do(kind):
        async with registry.use(table_id) as table:  # loaded anew each time
            await table.command(ANNA, {"type": kind, "as": "я" * 50})
            return table.seq

    assert [await do("rematch"), await do("sit")] == [1, 2]
    with pytest.raises(Refusal, match="enough games"):
        await do("rematch")
    assert [await do("sit"), await do("sit")] == [3, 4]
    with pytest.raises(Refusal, match="record is full"):
        await do("sit")
    assert [await do("move"), await do("leave")] == [5, 6]


async def test_an_address_that_has_stored_too_much_can_only_finish_its_games(registry, table_id):
    limits = Limits(enabled=True)
    async with watching(registry, table_id, ANNA) as (table, anna):
        anna.quota = limits.storage_quota("home")
        await table.submit(anna, "one", 0, {"type": "sit"})
        limits.spend(STORED_BYTES, "home", 2 * STORED_BYTES.burst, may_refuse=False)
        with pytest.raises(TooFast):
            await table.submit(anna, "two", 1, {"type": "sit"})
        with pytest.raises(TooFast):
            await registry.open("counting", {}, ANNA, anna.quota)
        await table.submit(anna, "three", 1, {"type": "leave"})
        assert table.seq == 2
    await registry.open("counting", {}, ANNA, limits.storage_quota("next door"))


async def test_a_command_that_changes_nothing_is_acknowledged_and_not_stored(registry, table_id):
    registry.game.decide = lambda *_: None
    async with watching(registry, table_id, ANNA) as (table, anna):
        await table.submit(anna, "one", 0, {})
        await told(anna, ack="one", seq=0)
    assert await registry.database.read(log.latest_seqs, [table_id]) == {table_id: 0}


async def test_others_run_during_a_replay_and_never_see_it_half_done(
    registry, table_id, monkeypatch
):
    monkeypatch.setattr(pacing, "SLICE_SECONDS", 0)
    rows = [log.LogEntry.of(seq, None, 0, counted("x")).row(table_id) for seq in range(1, 101)]
    apply, seen = registry.game.apply, []
    async with registry.use(table_id) as table:

        def look(replayed):
            seen.append((replayed, table.seq, len(table.state)))

        def noisy_apply(state, event):
            asyncio.get_running_loop().call_soon(look, len(state))
            assert len(seen) == len(state), "the event loop did not run between two events"
            return apply(state, event)

        registry.game.apply = noisy_apply
        registry.database.write_now(lambda db: db.execute(insert(events), rows))
        await registry.reload(table_id)
        assert table.seq == 100
    assert seen[:100] == [(replayed, 0, 0) for replayed in range(100)]
