import pytest

from kingclub.bots import lag

pytestmark = pytest.mark.anyio


@pytest.mark.parametrize(
    ("busy_until", "share", "starts_at"),
    [(0, 0.9, 0.01), (0.1, 0.9, 0.31), (600, 0.3, 10.11), (60, 0.6, 65.11)],
)
async def test_background_work_waits_for_the_loop(monkeypatch, busy_until, share, starts_at):
    async def share_in_use(seconds):
        is_busy = sum(waited) < busy_until
        waited.append(seconds)
        return share if is_busy else 0.0

    waited = []
    monkeypatch.setattr(lag, "_share_in_use", share_in_use)
    await lag.loop_at_rest()
    assert sum(waited) == pytest.approx(starts_at)
