"""How the database says no."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from kingclub.refusal import Refusal

log = logging.getLogger(__name__)


class Conflict(Refusal):
    """A unique key is taken: somebody else wrote first."""


class Unavailable(Refusal):
    """The disk is full, or the database is out of reach."""


@contextmanager
def as_refusals() -> Iterator[None]:
    try:
        yield
    except IntegrityError as error:
        raise Conflict("storage.conflict") from error
    except SQLAlchemyError as error:
        cause = getattr(error, "orig", error)
        log.error("The database failed: %s", cause)
        is_full = any(sign in str(cause) for sign in ("disk is full", "No space left"))
        raise Unavailable("storage.full" if is_full else "storage.unavailable") from error
