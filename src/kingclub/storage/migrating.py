"""Brings a database up to this release's schema, or refuses one that it does not know."""

from collections.abc import Callable
from pathlib import Path

from sqlalchemy import (
    Column,
    Connection,
    Engine,
    MetaData,
    PrimaryKeyConstraint,
    String,
    Table,
    inspect,
    text,
)
from sqlalchemy.exc import DBAPIError

from kingclub.refusal import Refusal
from kingclub.storage.failures import cause_of, is_forbidden
from kingclub.storage.schema import metadata
from kingclub.storage.writer import for_writing

_FOLDER = Path(__file__).parent / "migrations"
_VERSION = Table(
    "alembic_version",
    MetaData(),
    Column("version_num", String(32)),
    PrimaryKeyConstraint("version_num", name="alembic_version_pkc"),
)


def known_revisions() -> list[str]:
    """Read off the file names, so that an ordinary start need not import Alembic."""
    return sorted(file.name.partition("_")[0] for file in _FOLDER.glob("versions/[0-9]*.py"))


def current_revision(connection: Connection, location: str) -> str | None:
    """None for an empty database."""
    names = inspect(connection).get_table_names()
    if not names:
        return None
    if "alembic_version" not in names:
        raise Refusal("storage.not_ours", location=location)
    revision: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    if revision not in known_revisions():
        raise Refusal("storage.newer", location=location)
    return revision


def migrate(
    engine: Engine, location: str, before_creating: Callable[[str], None] = lambda location: None
) -> None:
    """In one transaction. If it fails, the engine is disposed of."""
    try:
        with for_writing(engine).begin() as connection:
            if (revision := current_revision(connection, location)) is None:
                before_creating(location)
                _create(connection)
            elif revision != known_revisions()[-1]:
                _upgrade(connection)
    except BaseException as error:
        engine.dispose()
        if isinstance(error, DBAPIError):
            if is_forbidden(error):
                raise Refusal(
                    "storage.not_owner", location=location, cause=cause_of(error)
                ) from error
            raise Refusal(
                "storage.unreachable", location=location, cause=cause_of(error)
            ) from error
        raise


def _create(connection: Connection) -> None:
    """What all the migrations would make, without the time that Alembic takes to load."""
    metadata.create_all(connection, checkfirst=False)
    _VERSION.create(connection)
    connection.execute(_VERSION.insert(), {"version_num": known_revisions()[-1]})


def _upgrade(connection: Connection) -> None:
    from alembic.command import upgrade
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_FOLDER).replace("%", "%%"))
    upgrade(config, "head")
