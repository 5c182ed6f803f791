"""A database as some release left it."""

from alembic.command import upgrade
from alembic.config import Config


def migrate_to(db, revision):
    config = Config(attributes={"connection": db})
    config.set_main_option("script_location", "kingclub.storage:migrations")
    upgrade(config, revision)
