"""A socket outlives the request that opened it, so its right to act is checked again."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, select

from kingclub.hosting import Person
from kingclub.storage.failures import Conflict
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


class Renamed(Conflict):
    """A command was decided under a name that its sender no longer has."""

    def __init__(self, person: Person) -> None:
        super().__init__("storage.conflict")
        self.person = person


def signed_in(db: Connection, member_ids: Collection[str]) -> dict[Session, Person]:
    """Every session that these members have."""
    rows = db.execute(_SESSIONS, {"member_ids": list(member_ids)})
    return {Session(browser, member): Person(member, name) for browser, member, name in rows}


def check_sender(db: Connection, session: Session, named: Person | None) -> None:
    """They may have been removed or renamed a moment ago, with the notice of it still unread."""
    person = signed_in(db, [session.member_id]).get(session)
    if person is None:
        raise Conflict("storage.conflict")
    if named and person != named:
        raise Renamed(person)
