"""One open connection to a table."""

from collections.abc import Callable

from kingclub.hosting import Json, Person
from kingclub.tables.encoding import encoded


class Watcher:
    __slots__ = ("is_dismissed", "on_dismissal", "person", "send")

    def __init__(self, person: Person, send: Callable[[bytes], None]) -> None:
        self.person = person
        self.send = send
        """Never waits and never fails, so a slow reader delays nobody."""
        self.is_dismissed = False
        """Whether the connection should be closed."""
        self.on_dismissal: Callable[[], None] | None = None

    def tell(self, message: Json) -> None:
        self.send(encoded(message))

    def dismiss(self) -> None:
        if self.on_dismissal and not self.is_dismissed:
            self.on_dismissal()
        self.is_dismissed = True
