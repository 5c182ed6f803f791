"""The server's log: a line for each thing that its owner may want to know, on standard error."""

import logging

_QUIET_SECONDS = 10
_MAX_REMEMBERED = 1000


class RepeatFilter(logging.Filter):
    """Keeps a fault that every table meets at once, or a client's bad bytes, to one line."""

    def __init__(self) -> None:
        super().__init__()
        self._said_at: dict[str, float] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        message = record.getMessage()
        if message.startswith("Invalid UTF-8"):
            record.exc_info = None
        if record.created - self._said_at.get(message, 0.0) < _QUIET_SECONDS:
            return False
        if len(self._said_at) >= _MAX_REMEMBERED:
            self._said_at.clear()
        self._said_at[message] = record.created
        return True


def start_logging() -> None:
    handler = logging.StreamHandler()
    handler.addFilter(RepeatFilter())
    logging.basicConfig(
        format="%(asctime)s %(levelname)s %(message)s",
        datefmt="%Y-%m-%d %H:%M:%S",
        handlers=[handler],
    )
    logging.getLogger("kingclub").setLevel(logging.INFO)
