"""Long loops over a log, which must not hold up the other tables."""

import asyncio
import time
from collections.abc import AsyncIterator, Iterable
from typing import TypeVar

_Item = TypeVar("_Item")
SLICE_SECONDS = 0.002


async def paced(items: Iterable[_Item]) -> AsyncIterator[_Item]:
    """Yields to the event loop every few milliseconds. A thread would fight it for the GIL."""
    pause_at = time.perf_counter() + SLICE_SECONDS
    for item in items:
        yield item
        if time.perf_counter() >= pause_at:
            await asyncio.sleep(0)
            pause_at = time.perf_counter() + SLICE_SECONDS
