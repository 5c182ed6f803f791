"""Which table a game is at, for games that are reviewed before they reach the archive."""

from sqlalchemy import Connection, select

from kingclub.storage.schema import game_tables
from kingclub.storage.upsert import insert_if_new


def save_table_of(db: Connection, game_id: str, table_id: str) -> None:
    row = {"game_id": game_id, "table_id": table_id}
    db.execute(insert_if_new(db, game_tables), row)


def table_of(db: Connection, game_id: str) -> str | None:
    table_id: str | None = db.scalar(select(game_tables.c.table_id).filter_by(game_id=game_id))
    return table_id
