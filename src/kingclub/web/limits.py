"""Limits of size and rate. Each allows a party of twenty behind one address, and then some."""

import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from ipaddress import IPv6Address, IPv6Network
from typing import NamedTuple

from starlette.requests import HTTPConnection

from kingclub.refusal import Refusal
from kingclub.tables.capacity import Quota

MAX_MESSAGE_BYTES = 32_768
MAX_UNSENT_BYTES = 524_288
"""For a slow reader, beyond what the system itself holds."""
MAX_BODY_BYTES = 1_048_576 + 65_536
"""A game record, and the form around it."""
MAX_SOCKETS_PER_ADDRESS = 200
MAX_SOCKETS = 10_000
_MOST_BUCKETS = 50_000


class Rate(NamedTuple):
    name: str
    burst: int
    per_second: float


MESSAGES = Rate("messages", burst=60, per_second=20)
"""For each member."""
REACTIONS = Rate("reactions", burst=5, per_second=0.5)
"""For each member."""
POSTS = Rate("posts", burst=200, per_second=2)
"""For each address."""
CONNECTIONS = Rate("connections", burst=400, per_second=10)
"""New sockets, for each address."""
NEW_GUESTS = Rate("guests", burst=100, per_second=0.1)
"""For each address."""
NEW_TABLES = Rate("tables", burst=60, per_second=0.05)
"""For each address."""
DOWNLOADS = Rate("downloads", burst=20, per_second=0.05)
"""For each address: the floppy, a member's records, and the search of every table's log
that a deletion or a guest's signing in makes."""
HINTS = Rate("hints", burst=20, per_second=1)
"""For each member."""
REVIEWS = Rate("reviews", burst=100, per_second=0.2)
"""For each address. A review that is already kept costs nothing."""
UPLOADS = Rate("uploads", burst=40, per_second=0.02)
"""Records to replay, for each address."""
STORED_BYTES = Rate("stored", burst=4_000_000, per_second=2_000)
"""Tables' events, for each address."""


class TooFast(Refusal):
    """A rate was exceeded."""


class Limits:
    def __init__(self, enabled: bool) -> None:
        self._enabled = enabled
        self._refilled_at: dict[tuple[str, str], float] = {}
        self._sockets: Counter[str] = Counter()
        self.open_sockets = 0

    def spend(self, rate: Rate, who: str, cost: int = 1, may_refuse: bool = True) -> None:
        """A token bucket, kept as the time at which it will be full again."""
        if not self._enabled:
            return
        now, key = time.monotonic(), (rate.name, who)
        refilled_at = max(self._refilled_at.get(key, now), now) + cost / rate.per_second
        if may_refuse and round((refilled_at - now) * rate.per_second, 6) > rate.burst:
            raise TooFast("site.too_fast")
        self._refilled_at.pop(key, None)
        self._refilled_at[key] = refilled_at
        if len(self._refilled_at) > _MOST_BUCKETS:
            del self._refilled_at[next(iter(self._refilled_at))]

    def storage_quota(self, address: str) -> Quota:
        return partial(self.spend, STORED_BYTES, address)

    @contextmanager
    def socket(self, address: str) -> Iterator[None]:
        self.spend(CONNECTIONS, address)
        if self._enabled and (
            self._sockets[address] >= MAX_SOCKETS_PER_ADDRESS or self.open_sockets >= MAX_SOCKETS
        ):
            raise TooFast("site.too_many_sockets")
        self._sockets[address] += 1
        self.open_sockets += 1
        try:
            yield
        finally:
            self._sockets[address] -= 1
            self.open_sockets -= 1
            if not self._sockets[address]:
                del self._sockets[address]


def address_of(connection: HTTPConnection) -> str:
    """An IPv6 household has a whole /64 to pick from, so that counts as one address."""
    host = connection.client.host if connection.client else ""
    if ":" in host:
        with suppress(ValueError):
            return str(IPv6Address(host).ipv4_mapped or IPv6Network((host, 64), strict=False))
    return host
