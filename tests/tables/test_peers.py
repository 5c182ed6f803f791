import asyncio
import time
from contextlib import AsyncExitStack
from types import SimpleNamespace

import pytest
from sqlalchemy import delete, text

from kingclub.hosting import DAY
from kingclub.refusal import Refusal
from kingclub.storage.postgres_channel import MAX_PAYLOAD_BYTES
from kingclub.storage.schema import events
from kingclub.tables import live, log
from tests.support.counting import ANNA, BORIS, counting_registry, told, watching
from tests.support.server import PATIENCE

pytestmark = pytest.mark.anyio
NEVER = 3600


@pytest.fixture
async def two_nodes(postgres):
    """Anna is on the node that acts first, and Boris on the other. Each has seen the other."""
    url = postgres.empty_database()
    async with AsyncExitStack() as stack:

        async def start(beat_seconds):
            registries = [await enter(counting_registry(None, url, beat_seconds)) for _ in range(2)]
            first, second = sorted(registries, key=lambda registry: registry.peers.node)
            table_id = await first.open("counting", {}, ANNA)
            here, anna = await enter(watching(first, table_id, ANNA))
            there, boris = await enter(watching(second, table_id, BORIS))
            for subscriber in (anna, boris):
                await told(subscriber, present=["anna", "boris"])
            return SimpleNamespace(
                first=first, second=second, here=here, there=there, anna=anna, boris=boris
            )

        enter = stack.enter_async_context
        yield start


def silence(registry):
    async def lose(lines):
        pass

    registry.database.channel.send = lose


async def test_moves_reactions_and_leaving_cross_without_waiting_for_a_beat(two_nodes):
    club = await two_nodes(NEVER)
    await club.here.submit(club.anna, "one", 0, {})
    await told(club.boris, counted=["anna"])
    club.there.react(BORIS, "hello")
    await told(club.anna, reaction="hello")
    club.there.unsubscribe(club.boris)
    await told(club.anna, present=["anna"])


async def test_a_lost_notice_is_healed_and_a_silent_nodes_people_are_absent(two_nodes):
    club = await two_nodes(0.05)
    silence(club.first)
    await club.here.submit(club.anna, "one", 0, {})
    await told(club.boris, counted=["anna"], present=["boris"])


async def test_nodes_listen_again_after_losing_their_connections(two_nodes):
    club = await two_nodes(NEVER)
    # With a timeout it waits until each is gone, so that none dies later, under the move.
    cut = text(
        f"SELECT pg_terminate_backend(pid, {PATIENCE * 1000}) FROM pg_stat_activity "
        "WHERE datname = current_database() AND pid <> pg_backend_pid()"
    )
    await club.first.database.read(lambda db: db.execute(cut).all())
    await club.here.submit(club.anna, "one", 0, {})
    await told(club.boris, counted=["anna"])


async def lose_moves_after(club, seq):
    """As a failover to a standby that was behind does."""
    await club.first.database.write(lambda db: db.execute(delete(events).where(events.c.seq > seq)))


async def test_a_table_goes_back_with_its_database(two_nodes):
    club = await two_nodes(0.05)
    await club.here.submit(club.anna, "one", 0, {})
    await told(club.boris, counted=["anna"])
    await lose_moves_after(club, 0)
    await told(club.boris, seq=0, counted=[])


async def test_a_move_never_follows_one_that_the_database_has_lost(two_nodes):
    club = await two_nodes(NEVER)
    await club.here.submit(club.anna, "one", 0, {})
    await told(club.boris, counted=["anna"])
    silence(club.first)
    await lose_moves_after(club, 0)
    with pytest.raises(Refusal, match="just then"):
        await club.here.submit(club.anna, "two", 1, {})
    await club.here.submit(club.anna, "one", 0, {"as": "anew"})
    await club.there.submit(club.boris, "three", 1, {})
    stored = await club.first.database.read(log.events_after, club.here.id, 0)
    assert list(club.there.state) == [it.event["who"] for it in stored] == ["anew", "boris"]


async def test_only_one_node_thinks_for_a_bot(two_nodes, monkeypatch):
    monkeypatch.setattr(live, "TAKEOVER_SECONDS", NEVER)
    club = await two_nodes(NEVER)
    await club.there.submit(club.boris, "one", 0, {"as": "call"})
    await told(club.boris, counted=["call", "bot"])
    assert (club.first.game.thoughts, club.second.game.thoughts) == (1, 0)


async def test_a_bots_move_is_made_once_even_if_both_nodes_think_of_it(two_nodes):
    club = await two_nodes(NEVER)
    both_thinking = asyncio.Barrier(2)

    async def think():
        await both_thinking.wait()
        return "bot"

    for registry in (club.first, club.second):
        registry.peers.acts_first = lambda table_id: True
        registry.game.think = think
    await club.here.submit(club.anna, "one", 0, {"as": "call"})
    await told(club.anna, seq=2)
    await told(club.boris, seq=2)
    await club.there.submit(club.boris, "two", 2, {})
    await told(club.anna, counted=["call", "bot", "boris"])


async def test_another_node_takes_over_a_bot_whose_node_is_stuck(two_nodes, monkeypatch):
    monkeypatch.setattr(live, "TAKEOVER_SECONDS", 0.05)
    club = await two_nodes(NEVER)
    club.first.game.due = lambda state, context: None
    await club.here.submit(club.anna, "one", 0, {"as": "call"})
    await told(club.anna, counted=["call", "bot"])


async def test_a_table_attended_on_another_node_does_not_expire(two_nodes):
    club = await two_nodes(NEVER)
    club.here.unsubscribe(club.anna)
    await club.first.sweep(time.time() + 2 * DAY)
    assert await club.first.database.read(log.latest_seqs, [club.here.id])


async def test_a_table_removed_elsewhere_is_closed(two_nodes):
    club = await two_nodes(0.05)
    dismissed = asyncio.Event()
    club.boris.on_close = dismissed.set
    await club.here.expire()
    await asyncio.wait_for(dismissed.wait(), PATIENCE)


async def test_notices_carry_ids_alone_however_many_there_are(two_nodes):
    club = await two_nodes(NEVER)
    heard, joined = asyncio.Queue(), asyncio.Event()
    channel = club.first.database.channel
    with channel.listening(heard.put_nowait, joined.set):
        async with asyncio.timeout(PATIENCE):
            await joined.wait()
            await club.here.submit(club.anna, "one", 0, {"as": "a secret"})
            while await heard.get() != f"table {club.first.peers.node} {club.here.id} 1 anna":
                pass
            lines = [f"filler {number}" for number in range(MAX_PAYLOAD_BYTES // 2)]
            await channel.send(lines)
            while await heard.get() != lines[0]:
                pass
            assert [await heard.get() for _ in lines[1:]] == lines[1:]
