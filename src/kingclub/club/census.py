"""How much a club holds."""

from typing import NamedTuple

from sqlalchemy import Connection, func, select

from kingclub.storage.schema import games, members, table_members


class Census(NamedTuple):
    members: int
    """With a name."""
    games: int
    tables: int
    """Unfinished games, pads and Cups."""


def census_of(db: Connection) -> Census:
    counts = (members.c.name, games.c.id, table_members.c.table_id.distinct())
    return Census(*(db.scalar(select(func.count(counted))) or 0 for counted in counts))
