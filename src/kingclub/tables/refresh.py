"""Sends a table's views again when time alone has changed them."""

from collections.abc import Callable

from kingclub.tables.timer import DeadlineTimer


class Refresh:
    def __init__(self, show: Callable[[], None]) -> None:
        self._show = show
        self._due: float | None = None
        self._timer = DeadlineTimer(lambda: self._due, self._ring)

    def at(self, due: float | None) -> None:
        # Most moves only put it off, and a timer that rings early sets itself again.
        is_sooner = due is not None and (self._due is None or due < self._due)
        self._due = due
        if is_sooner:
            self._timer.reset()

    def stop(self) -> None:
        self._due = None
        self._timer.stop()

    async def _ring(self) -> bool:
        if self._due is not None:
            self._show()
        return True
