import asyncio

import pytest

from kingclub.web.limits import MAX_UNSENT_BYTES
from kingclub.web.outbox import Outbox

pytestmark = pytest.mark.anyio


async def test_a_slow_reader_gets_every_text_in_order_and_delays_nobody():
    heard_slowly, heard_at_once = asyncio.Queue(1), asyncio.Queue()
    slow, quick = Outbox(heard_slowly.put), Outbox(heard_at_once.put)
    for text in "абвг":
        slow.put(text.encode())
        quick.put(text.encode())
        assert (await heard_at_once.get())["text"] == text
    assert [(await heard_slowly.get())["text"] for _ in range(4)] == list("абвг")
    await slow.flush()


async def test_only_what_is_unsent_counts_towards_the_limit():
    heard, overflows = asyncio.Queue(1), []
    outbox = Outbox(heard.put)
    outbox.on_overflow = lambda: overflows.append(None)
    third = b"x" * (MAX_UNSENT_BYTES // 3 + 1)
    for _ in range(9):
        outbox.put(third)
        await heard.get()
    assert not overflows
    for _ in range(4):
        outbox.put(third)
    assert len(overflows) == 1


async def test_a_peer_that_has_gone_is_no_error():
    async def send(_):
        raise ConnectionResetError

    outbox = Outbox(send)
    for _ in range(2):
        outbox.put(b"view")
        assert await outbox.flush() is None
