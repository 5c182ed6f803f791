"""What the front page reports from the books."""

from typing import NamedTuple

from sqlalchemy import Connection, func, select

from kingclub.club.archive import StoredGame, stored_games
from kingclub.club.millionaires import RankedPlayer, standings
from kingclub.storage.schema import game_seats, games, members

_RICHEST = 5
_REPORTS = 3
_GAMES_LOOKED_AT = 200


class News(NamedTuple):
    richest: list[RankedPlayer]
    latest: list[StoredGame]
    games: int
    chocolates: int


def club_news(db: Connection) -> News:
    chocolates = db.scalar(select(func.sum(members.c.chocolates)))
    played = db.execute(select(func.count()).select_from(games)).scalar_one()
    return News(standings(db, _RICHEST), _latest(db), played, int(chocolates or 0))


def _latest(db: Connection) -> list[StoredGame]:
    """Finished games with a named member in them. Guests stay out of the paper."""
    recent = (
        select(games.c.id, games.c.ended_at, games.c.finished)
        .order_by(games.c.ended_at.desc())
        .limit(_GAMES_LOOKED_AT)
        .subquery()
    )
    named_seats = (
        select(game_seats)
        .join(members)
        .where(game_seats.c.game_id == recent.c.id, members.c.name.is_not(None))
    )
    query = select(recent.c.id).where(recent.c.finished, named_seats.exists())
    return stored_games(
        db, db.scalars(query.order_by(recent.c.ended_at.desc()).limit(_REPORTS)).all()
    )
