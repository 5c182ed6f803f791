"""What goes onto a floppy, and what comes off it. Nothing is ever added up, only replaced."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, select

from kingclub.club.floppy.player import FloppyPlayer
from kingclub.club.millionaires import standings
from kingclub.storage.schema import departed, members, visitors
from kingclub.storage.upsert import upsert


class MergeCounts(NamedTuple):
    new: int
    updated: int
    unchanged: int
    """Already here with as many games or more."""
    own: int
    """Members of this club, past or present, whose own books are the truth."""


def floppy_players(db: Connection) -> list[FloppyPlayer]:
    """The whole table, visitors too: that is how a name gets from A through B to C."""
    return [FloppyPlayer(row.handle, row.name, row.balance, row.games) for row in standings(db)]


def merge(db: Connection, players: Sequence[FloppyPlayer]) -> MergeCounts:
    latest = {each.handle: each for each in sorted(players, key=lambda each: each.recency)}
    own = set(db.scalars(select(members.c.handle).union(select(departed.c.handle))))
    known = {row.handle: FloppyPlayer(*row) for row in db.execute(select(visitors))}
    visiting = [each for handle, each in sorted(latest.items()) if handle not in own]
    fresh = [
        each
        for each in visiting
        if each.handle not in known or each.recency > known[each.handle].recency
    ]
    if fresh:
        adding = upsert(db, visitors)
        db.execute(
            adding.on_conflict_do_update(
                index_elements=["handle"],
                set_={name: adding.excluded[name] for name in ("name", "balance", "games")},
            ),
            [each._asdict() for each in fresh],
        )
    updated = sum(each.handle in known for each in fresh)
    return MergeCounts(
        len(fresh) - updated, updated, len(visiting) - len(fresh), len(latest) - len(visiting)
    )
