"""Notices an event loop that is falling behind, as it does when searches hold the interpreter."""

import asyncio
import time

LONGEST_TURN = 0.0005
"""Seconds for one turn of the loop. An idle one takes under a tenth of this."""
_TOLERATED_SHARE = 0.4
_NEWEST_WEIGHT = 0.02
_REST_SECONDS = 0.01
_LONGEST_REST = 5.0
_BUSY_SHARE = 0.15
_HARD_PRESSED_SHARE = 0.4


class LagMonitor:
    def __init__(self) -> None:
        self._late_share = 0.0

    async def is_lasting(self) -> bool:
        """Times one turn, and tells whether many recent ones were late. A hiccup is not enough."""
        began = time.perf_counter()
        await asyncio.sleep(0)
        is_late = time.perf_counter() - began > LONGEST_TURN
        self._late_share += _NEWEST_WEIGHT * (is_late - self._late_share)
        return self._late_share > _TOLERATED_SHARE


async def loop_at_rest() -> None:
    """Waits until the loop has had next to nothing to do for a moment.

    After ten seconds it is enough that the loop is not hard pressed.
    """
    # Each moment is twice the last, or a busy loop would soon have a quiet one by chance.
    seconds = _REST_SECONDS
    while seconds < _LONGEST_REST:
        if await _share_in_use(seconds) < _BUSY_SHARE:
            return
        seconds *= 2
    while await _share_in_use(_LONGEST_REST) >= _HARD_PRESSED_SHARE:
        pass


async def _share_in_use(seconds: float) -> float:
    used = time.thread_time()
    await asyncio.sleep(seconds)
    return (time.thread_time() - used) / seconds
