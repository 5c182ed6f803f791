"""Who has a table open. Presence is not part of the table's log."""

import time
from random import SystemRandom

from kingclub.hosting import Context

_CHANCE = SystemRandom()


class Presence:
    def __init__(self) -> None:
        self.present: frozenset[str] = frozenset()
        self._left_at: dict[str, float] = {}
        self._arrived_at: dict[str, float] = {}
        self._watched_since = time.time()

    def update(self, present: frozenset[str]) -> bool:
        """Returns whether anything changed."""
        if present == self.present:
            return False
        now = time.time()
        if not self.present:
            self._watched_since = now
            self._left_at = {}
        self._left_at |= dict.fromkeys(self.present - present, now)
        self._arrived_at = {person: self._arrived_at.get(person, now) for person in present}
        self.present = present
        return True

    def context(self) -> Context:
        return Context(
            time.time(), _CHANCE, self.present, self._left_at, self._watched_since, self._arrived_at
        )
