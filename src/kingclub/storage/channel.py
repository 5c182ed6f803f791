"""Messages between servers that share a database."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from typing import Protocol


class Channel(Protocol):
    async def send(self, lines: Sequence[str]) -> None:
        """To every node that listens, this one included. The lines are ASCII."""

    def listening(
        self, hear: Callable[[str], None], joined: Callable[[], None]
    ) -> AbstractContextManager[None]:
        """Calls `hear` with each line, and `joined` each time the listening starts or resumes."""
