"""The table of millionaires: members who have a name, and visitors from floppies."""

from typing import NamedTuple

from sqlalchemy import Connection, false, func, literal, select, true, union_all

from kingclub.storage.schema import members, visitors

ROWS_A_PAGE = 100

_IS_NAMED = members.c.name_key.is_not(None)
_EVERYONE = union_all(
    select(
        *members.c["handle", "name", "balance", "games", "chocolates"], false().label("is_visitor")
    ).where(_IS_NAMED),
    select(*visitors.c["handle", "name", "balance", "games"], literal(0), true()),
).subquery()


class RankedPlayer(NamedTuple):
    rank: int
    """From 1; equal balances share a rank."""
    handle: str
    name: str
    balance: int
    games: int
    chocolates: int
    is_visitor: bool


def standings(db: Connection, limit: int | None = None, offset: int = 0) -> list[RankedPlayer]:
    """Richest first."""
    order = (_EVERYONE.c.balance.desc(), _EVERYONE.c.games.desc(), _EVERYONE.c.handle)
    rows = db.execute(select(_EVERYONE).order_by(*order).limit(limit).offset(offset)).all()
    ranks = {rows[0].balance: rank_of(db, rows[0].balance)} if rows else {}
    return [
        RankedPlayer(ranks.setdefault(row.balance, position), *row)
        for position, row in enumerate(rows, offset + 1)
    ]


def rank_of(db: Connection, balance: int) -> int:
    richer_members = select(func.count()).where(_IS_NAMED, members.c.balance > balance)
    richer_visitors = select(func.count()).where(visitors.c.balance > balance)
    return 1 + sum(db.execute(count).scalar_one() for count in (richer_members, richer_visitors))


def table_size(db: Connection) -> int:
    return db.execute(select(func.count()).select_from(_EVERYONE)).scalar_one()
