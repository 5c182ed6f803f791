import asyncio

import pytest

from kingclub.web.limits import MAX_UNSENT_BYTES
from kingclub.web.outbox import Flusher, Outbox

pytestmark = pytest.mark.anyio


async def test_a_slow_reader_gets_every_text_in_order_and_delays_nobody():
    heard_slowly, heard_at_once = asyncio.Queue(1), asyncio.Queue()
    flusher = Flusher()
    with Outbox(heard_slowly.put, flusher) as slow, Outbox(heard_at_once.put, flusher) as quick:
        for text in "абвг":
            slow.put(text.encode())
            quick.put(text.encode())
            assert (await heard_at_once.get())["text"] == text
        assert [(await heard_slowly.get())["text"] for _ in range(4)] == list("абвг")


async def test_finishing_sends_what_is_left():
    heard = asyncio.Queue()
    with Outbox(heard.put, Flusher()) as outbox:
        outbox.put(b"view")
        outbox.put(b"goodbye")
        await outbox.finish()
    assert [heard.get_nowait()["text"] for _ in range(2)] == ["view", "goodbye"]


@pytest.mark.parametrize("turns", [1, 2, 3])
async def test_no_task_is_left_waiting_for_a_peer_that_reads_nothing(turns):
    before = asyncio.all_tasks()
    with Outbox(lambda _: asyncio.Future(), Flusher()) as outbox:
        outbox.put(b"view")
        for _ in range(turns):
            await asyncio.sleep(0)
        (sending,) = asyncio.all_tasks() - before
    await asyncio.wait([sending])
    assert sending.cancelled()


async def test_nothing_is_sent_once_the_socket_has_ended():
    heard = asyncio.Queue()
    with Outbox(heard.put, Flusher()) as outbox:
        outbox.put(b"view")
    await asyncio.sleep(0)
    assert heard.empty()


async def test_a_reader_that_has_caught_up_gets_the_next_texts_too():
    heard = asyncio.Queue(1)
    with Outbox(heard.put, Flusher()) as outbox:
        for texts in ("abc", "d", "ef"):
            for text in texts:
                outbox.put(text.encode())
            assert [(await heard.get())["text"] for _ in texts] == list(texts)


async def test_one_socket_that_fails_does_not_hold_up_the_others(caplog):
    async def send(_):
        raise LookupError

    heard, flusher = asyncio.Queue(), Flusher()
    with Outbox(send, flusher) as failing, Outbox(heard.put, flusher) as sound:
        failing.put(b"view")
        sound.put(b"view")
        assert (await heard.get())["text"] == "view"
    assert "LookupError" in caplog.text


async def test_only_what_is_unsent_counts_towards_the_limit():
    heard, overflows = asyncio.Queue(1), []
    third = b"x" * (MAX_UNSENT_BYTES // 3 + 1)
    with Outbox(heard.put, Flusher()) as outbox:
        outbox.on_overflow = lambda: overflows.append(None)
        for _ in range(9):
            outbox.put(third)
            await heard.get()
        assert not overflows
        for _ in range(4):
            outbox.put(third)
    assert len(overflows) == 1


async def test_a_peer_that_goes_while_a_text_waits_is_no_error():
    drained = asyncio.Future()
    with Outbox(lambda _: drained, Flusher()) as outbox:
        outbox.put(b"view")
        asyncio.get_running_loop().call_later(0.01, drained.set_exception, ConnectionResetError)
        assert await outbox.finish() is None


async def test_a_peer_that_has_gone_is_no_error():
    async def send(_):
        raise ConnectionResetError

    with Outbox(send, Flusher()) as outbox:
        for _ in range(2):
            outbox.put(b"view")
            assert await outbox.finish() is None
