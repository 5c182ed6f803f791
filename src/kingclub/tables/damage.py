"""A table whose stored events cannot be replayed."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from kingclub.refusal import Refusal

log = logging.getLogger(__name__)


class DamagedTable(Refusal):
    def __init__(self) -> None:
        super().__init__("tables.damaged")


@contextmanager
def replaying(table_id: str) -> Iterator[None]:
    """A game trusts its own events, so a damaged one may raise anything."""
    try:
        yield
    except Exception as error:
        log.exception("Table %s cannot be replayed", table_id)
        raise DamagedTable from error
