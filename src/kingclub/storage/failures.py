"""How the database says no."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy.exc import DataError, IntegrityError, SQLAlchemyError

from kingclub.refusal import Refusal

_POSTGRES_DISK_FULL = "53100"
_POSTGRES_FORBIDDEN = "42501"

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
    except DataError as error:  # PostgreSQL takes no NUL in text, and no number out of range
        raise Refusal("storage.unfit") from error
    except SQLAlchemyError as error:
        log.error("The database failed: %s", cause_of(error))
        raise Unavailable("storage.full" if _is_full(error) else "storage.unavailable") from error


def cause_of(error: BaseException) -> str:
    """The driver's own words, on one line and without the query."""
    return str(getattr(error, "orig", error)).strip().partition("\n")[0]


def sqlite_code(error: BaseException) -> str:
    return getattr(getattr(error, "orig", error), "sqlite_errorname", "")


def is_forbidden(error: SQLAlchemyError) -> bool:
    return _postgres_code(error) == _POSTGRES_FORBIDDEN


def _is_full(error: SQLAlchemyError) -> bool:
    return _postgres_code(error) == _POSTGRES_DISK_FULL or sqlite_code(error) == "SQLITE_FULL"


def _postgres_code(error: SQLAlchemyError) -> str:
    return getattr(getattr(error, "orig", None), "sqlstate", "")
