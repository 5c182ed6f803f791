"""Members who go: those who delete themselves, and guests who never played."""

import asyncio
import time
from collections.abc import Collection
from contextlib import suppress
from typing import Any

import orjson
from sqlalchemy import Connection, delete, insert, select, update

from kingclub.club.accounts import Account
from kingclub.hosting import DAY
from kingclub.storage.database import Database
from kingclub.storage.failures import Unavailable
from kingclub.storage.schema import (
    bookings,
    departed,
    events,
    game_seats,
    games,
    members,
    table_members,
    tables,
)

IDLE_GUEST_SECONDS = 30 * DAY
BLANK = "—"
"""What a table shows in place of a name that has been erased."""

_OWN_WORDS = ("name", "title")
_COPIED_WORDS = ("names", "players", "title")


def tables_that_know(db: Connection, member_id: str) -> list[str]:
    """Reads every table's log, so it is kept out of the transaction that writes."""
    mention = events.c.body.contains(member_id) | events.c.command_key.startswith(member_id)
    return list(db.scalars(select(events.c.table_id).where(mention).distinct()))


def delete_member(db: Connection, member: Account, table_ids: Collection[str]) -> None:
    """Games shared with other members stay, without the name. Everything else goes."""
    if not db.scalar(select(members.c.id).filter_by(id=member.id)):
        return
    for table_id in table_ids:
        _erase_from_table(db, table_id, member)
    own_games = [
        select(kept.c.game_id).where(kept.c.member_id == member.id)
        for kept in (game_seats, bookings)
    ]
    shared = [
        select(kept).where(kept.c.game_id == games.c.id, kept.c.member_id != member.id).exists()
        for kept in (game_seats, bookings)
    ]
    for own in own_games:
        db.execute(delete(games).where(games.c.id.in_(own), *(~other for other in shared)))
    db.execute(delete(table_members).filter_by(member_id=member.id))
    db.execute(delete(members).filter_by(id=member.id))
    if member.name:
        db.execute(insert(departed).values(handle=member.handle))


def forget_idle_guests(db: Connection, now: float) -> None:
    """Those with no name, no game behind them and no table waiting for them."""
    traces = (
        select(kept).where(kept.c.member_id == members.c.id).exists()
        for kept in (bookings, game_seats, table_members)
    )
    is_old_guest = members.c.name_key.is_(None) & (members.c.created_at < now - IDLE_GUEST_SECONDS)
    db.execute(delete(members).where(is_old_guest, *(~trace for trace in traces)))


async def keep_forgetting_guests(database: Database) -> None:
    while True:
        with suppress(Unavailable):  # which storage has logged
            await database.write(forget_idle_guests, time.time())
        await asyncio.sleep(DAY)


def _erase_from_table(db: Connection, table_id: str, member: Account) -> None:
    words = {member.name} if member.name else set()
    log = select(events.c.seq, events.c.body).filter_by(table_id=table_id).order_by(events.c.seq)
    for seq, body in db.execute(log).all():
        if (erased := _without(body, member.id, words)) != body:
            db.execute(update(events).filter_by(table_id=table_id, seq=seq).values(body=erased))
    if card := db.scalar(select(tables.c.card).filter_by(id=table_id)):
        erased = _without(card, member.id, words)
        db.execute(update(tables).filter_by(id=table_id).values(card=erased))


def _without(body: str, member_id: str, words: set[str]) -> str:
    """Blanks the name or title that stands beside the member's id, and its copies in lists.

    `words` gathers them, since a member may have sat down under a nickname.
    """

    def erased(value: Any, key: str, is_own: bool) -> Any:
        if isinstance(value, dict):
            is_own = member_id in value.values()
            return {name: erased(field, name, is_own) for name, field in value.items()}
        if isinstance(value, list):
            return [erased(item, key, False) for item in value]
        if is_own and key in _OWN_WORDS and value:
            words.add(value)
            return BLANK
        return BLANK if key in _COPIED_WORDS and value in words else value

    return orjson.dumps(erased(orjson.loads(body), "", False)).decode()
