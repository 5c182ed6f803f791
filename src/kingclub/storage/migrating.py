"""Brings a database up to this release's schema, or refuses one that it does not know."""

from pathlib import Path

from sqlalchemy import Connection, inspect, text

from kingclub.refusal import Refusal

_FOLDER = Path(__file__).parent / "migrations"


def known_revisions() -> list[str]:
    """Read off the file names, so that an ordinary start need not import Alembic."""
    return sorted(file.name.partition("_")[0] for file in _FOLDER.glob("versions/[0-9]*.py"))


def current_revision(connection: Connection, place: str) -> str | None:
    """None for an empty database."""
    names = inspect(connection).get_table_names()
    if not names:
        return None
    if "alembic_version" not in names:
        raise Refusal("storage.not_ours", place=place)
    revision: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    if revision not in known_revisions():
        raise Refusal("storage.newer", place=place)
    return revision


def migrate(connection: Connection, place: str) -> None:
    if current_revision(connection, place) == known_revisions()[-1]:
        return
    from alembic.command import upgrade
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_FOLDER).replace("%", "%%"))
    upgrade(config, "head")
