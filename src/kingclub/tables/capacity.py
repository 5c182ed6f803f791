"""How large a table's log may grow. A game under way can always be finished or left."""

from collections.abc import Callable
from typing import NamedTuple

from kingclub.refusal import Refusal

Quota = Callable[[int, bool], None]
"""Charges the sender for so many stored bytes. It may raise Refusal only if the flag is set."""


def no_quota(size: int, may_refuse: bool) -> None:
    pass


class LogSize(NamedTuple):
    events: int
    bytes: int

    def reaches(self, limit: "LogSize") -> bool:
        return self.events >= limit.events or self.bytes >= limit.bytes


NEW_GAME_LIMIT = LogSize(10_000, 1_000_000)
LIMIT = LogSize(20_000, 2_000_000)
"""Leaves room for any real game that was begun below the other."""


def check_room(size: LogSize, starts_game: bool) -> None:
    if starts_game and size.reaches(NEW_GAME_LIMIT):
        raise Refusal("tables.worn_out")
    if size.reaches(LIMIT):
        raise Refusal("tables.log_full")
