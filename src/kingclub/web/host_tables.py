"""What the club's host can do to a table with friends: change its title, or close it."""

import time
from dataclasses import replace
from typing import NamedTuple

from sqlalchemy import Connection, select

from kingclub.checked import clean_text
from kingclub.club import host_log
from kingclub.play.events import LOG_FORMAT
from kingclub.play.outcomes import outcomes_of_closing
from kingclub.play.setup import MAX_TITLE_LENGTH
from kingclub.play.state import TableState
from kingclub.play.table import KingTable
from kingclub.runtime import load_json
from kingclub.storage.schema import events, members, tables
from kingclub.tables import closing, log, rewriting
from kingclub.tables.damage import DamagedTable, replaying
from kingclub.tables.log import ListedTable, LogEntry
from kingclub.tables.registry import NoSuchTable
from kingclub.web.outcomes import prepare_writes
from kingclub.web.services import Services


class _Position(NamedTuple):
    seq: int
    state: TableState


def public_tables(db: Connection, limit: int, offset: int) -> list[ListedTable]:
    """Newest first, and unlike the lobby's list, to the last."""
    query = select(tables).where(tables.c.public).order_by(tables.c.created_at.desc(), tables.c.id)
    rows = db.execute(query.limit(limit).offset(offset))
    return [ListedTable(row.id, row.kind, load_json(row.summary), row.created_at) for row in rows]


def friends_table(db: Connection, table_id: str) -> ListedTable:
    """As the lobby would list it. The host's pages get nothing else, so they can show no card."""
    query = select(tables).filter_by(id=table_id, kind=KingTable.kind)
    row = db.execute(query).first() if table_id.isalnum() else None
    if row is None or not (summary := load_json(row.summary)).get("friends"):
        raise NoSuchTable("host.tables.not_found")
    return ListedTable(row.id, row.kind, summary, row.created_at)


async def change_title(services: Services, table_id: str, typed: str) -> None:
    await services.database.write(_store_title, table_id, clean_text(typed, MAX_TITLE_LENGTH))
    await services.tables.relist(table_id)


def _store_title(db: Connection, table_id: str, title: str) -> None:
    """Rewrites the first event, so that the old title is kept nowhere."""
    friends_table(db, table_id)
    first = db.execute(select(events).filter_by(table_id=table_id, seq=0)).one()
    with replaying(table_id):
        opening = LOG_FORMAT.read_opening(load_json(first.body))
    if opening.terms.title == title:
        return
    retitled = LOG_FORMAT.write_opening(replace(opening, terms=replace(opening.terms, title=title)))
    rewriting.replace_bodies(db, table_id, [LogEntry.of(0, None, first.at, retitled)])
    _note(db, "changed_title" if title else "cleared_title", opening.terms.host)


async def close_table(services: Services, table_id: str) -> None:
    await services.database.read(friends_table, table_id)
    try:
        async with services.tables.use(table_id) as table:
            write = services.database.write
            while not await write(_close, table_id, _Position(table.seq, table.state)):
                await table.reload()
    except DamagedTable:
        await services.database.write(_close, table_id, None)
    await services.tables.reload(table_id)


def _close(db: Connection, table_id: str, seen: _Position | None) -> bool:
    """Returns False if a move came first."""
    friends_table(db, table_id)
    now = time.time()
    if seen and log.latest_seqs(db, [table_id]) != {table_id: seen.seq}:
        return False
    for write in prepare_writes(db, list(outcomes_of_closing(seen.state, now)) if seen else ()):
        write(db)
    closing.close(db, table_id, now)
    _note(db, "closed_table", seen.state.config.host if seen else "")
    return True


def _note(db: Connection, action: str, opener_id: str) -> None:
    """The log knows a table by who opened it, since its title may be the very trouble."""
    is_opener = (members.c.id == opener_id) & members.c.name.is_not(None)
    handle = db.scalar(select(members.c.handle).where(is_opener))
    host_log.note(db, action, "page", handle)
