"""Which members a browser holds. Its cookie is the only credential, and is stored hashed."""

import hashlib
import secrets
import time

from sqlalchemy import Connection, insert, select

from kingclub.hosting import Person
from kingclub.storage.schema import browser_members, members


def new_secret() -> str:
    return secrets.token_urlsafe(32)


def hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def members_of(db: Connection, cookie: str) -> list[Person]:
    """The one who is playing now comes first."""
    query = (
        select(members.c.id, members.c.name)
        .join(browser_members)
        .where(browser_members.c.browser_hash == hashed(cookie))
        .order_by(browser_members.c.chosen_at.desc())
    )
    return [Person(row.id, row.name) for row in db.execute(query)]


def add_guest(db: Connection, cookie: str) -> Person:
    """A member without a name yet, so that a newcomer can play at the first press."""
    guest, now = Person(secrets.token_hex(8), None), time.time()
    db.execute(insert(members).values(id=guest.id, created_at=now))
    held = {"browser_hash": hashed(cookie), "member_id": guest.id, "chosen_at": now}
    db.execute(insert(browser_members), held)
    return guest
