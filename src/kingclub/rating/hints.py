"""Which of a game's own moves had a hint.

They are kept out of the table's log, where a hint would make the player's next command stale.
"""

from collections.abc import Iterable

from sqlalchemy import Connection, bindparam, delete, select

from kingclub.rating.own_moves import OwnMove
from kingclub.storage.schema import hinted_moves
from kingclub.storage.upsert import insert_if_new

_HINTED = select(hinted_moves.c.number).filter_by(game_id=bindparam("game_id"))
_FORGET = delete(hinted_moves).filter_by(game_id=bindparam("game_id"))


def note_hint(db: Connection, table_id: str, game_id: str, number: int) -> None:
    row = {"table_id": table_id, "game_id": game_id, "number": number}
    db.execute(insert_if_new(db, hinted_moves), row)


def unhinted(db: Connection, game_id: str, moves: Iterable[OwnMove]) -> tuple[OwnMove, ...]:
    """`moves` are all the game's own moves, in order."""
    hinted = set(db.scalars(_HINTED, {"game_id": game_id}))
    return tuple(move for number, move in enumerate(moves) if number not in hinted)


def forget_hints(db: Connection, game_id: str) -> None:
    db.execute(_FORGET, {"game_id": game_id})
