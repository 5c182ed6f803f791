"""A socket outlives the request that opened it, so its right to act is checked again."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection, select

from kingclub.hosting import Person
from kingclub.storage.schema import browser_members, members


class Session(NamedTuple):
    """One member, signed in on one browser."""

    browser_hash: str
    member_id: str


def signed_in(db: Connection, member_ids: Collection[str]) -> dict[Session, Person]:
    """Every session that these members have."""
    query = select(browser_members.c.browser_hash, members.c.id, members.c.name).join(members)
    rows = db.execute(query.where(members.c.id.in_(member_ids)))
    return {Session(browser, member): Person(member, name) for browser, member, name in rows}
