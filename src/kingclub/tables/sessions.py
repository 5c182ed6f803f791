"""A socket outlives the request that opened it, so its right to act is checked again."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, select

from kingclub.hosting import Person
from kingclub.storage.schema import browser_members, members

_SESSIONS = (
    select(browser_members.c.browser_hash, members.c.id, members.c.name)
    .join(members)
    .where(members.c.id.in_(bindparam("member_ids")))
)


class Session(NamedTuple):
    """One member, signed in on one browser."""

    browser_hash: str
    member_id: str


def signed_in(db: Connection, member_ids: Collection[str]) -> dict[Session, Person]:
    """Every session that these members have."""
    rows = db.execute(_SESSIONS, {"member_ids": list(member_ids)})
    return {Session(browser, member): Person(member, name) for browser, member, name in rows}
