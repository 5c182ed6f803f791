"""Which members a browser holds. Its secret is the only credential, and is stored hashed."""

import hashlib
import re
import secrets
import time

from sqlalchemy import Connection, delete, func, insert, select, update

from kingclub.hosting import Person
from kingclub.refusal import Missing, Refusal
from kingclub.storage.schema import browser_members, members
from kingclub.storage.upsert import upsert

MAX_MEMBERS_A_BROWSER = 20


def new_secret() -> str:
    return secrets.token_urlsafe(32)


def is_secret(text: str) -> bool:
    """Whether some club could have issued it."""
    return re.fullmatch(r"[\w-]{43}", text, re.ASCII) is not None


def hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def add_guest(db: Connection, secret: str) -> Person:
    """A member without a name yet, so that a newcomer can play at the first press."""
    guest = Person(secrets.token_hex(8), None)
    db.execute(insert(members).values(id=guest.id, created_at=time.time()))
    hold(db, secret, guest.id)
    return guest


def hold(db: Connection, secret: str, member_id: str) -> None:
    """Makes this member the one who is playing in this browser."""
    held, browser = browser_members.c, hashed(secret)
    others = select(func.count(), func.max(held.chosen_at)).where(
        held.browser_hash == browser, held.member_id != member_id
    )
    count, latest = db.execute(others).one()
    # A device may hold more: all the members of a club that was restored onto it.
    own = select(held.member_id).filter_by(browser_hash=browser, member_id=member_id)
    if count >= MAX_MEMBERS_A_BROWSER and not db.scalar(own):
        raise Refusal("club.full_browser", count=MAX_MEMBERS_A_BROWSER)
    # The last one chosen comes first, even if the clock has been put back.
    chosen = {"chosen_at": max(time.time(), (latest or 0) + 1)}
    row = upsert(db, browser_members).values(browser_hash=browser, member_id=member_id, **chosen)
    db.execute(row.on_conflict_do_update(index_elements=browser_members.primary_key, set_=chosen))


def release(db: Connection, secret: str, member_id: str) -> None:
    """The member stays in the club, and this browser forgets them."""
    db.execute(delete(browser_members).filter_by(browser_hash=hashed(secret), member_id=member_id))


def release_elsewhere(db: Connection, secret: str, member_id: str) -> None:
    """Every other browser forgets the member, and their private link stops working."""
    is_elsewhere = browser_members.c.browser_hash != hashed(secret)
    db.execute(delete(browser_members).filter_by(member_id=member_id).where(is_elsewhere))
    db.execute(update(members).filter_by(id=member_id).values(link_hash=None))


def issue_link(db: Connection, member_id: str) -> str:
    """The path of a new private link, which replaces the member's last one."""
    link = new_secret()
    db.execute(update(members).filter_by(id=member_id).values(link_hash=hashed(link)))
    return f"/link/{link}"


def owner_of_link(db: Connection, link: str) -> Person:
    row = db.execute(select(members).filter_by(link_hash=hashed(link))).first()
    if row is None:
        raise Missing("club.dead_link")
    return Person(row.id, row.name)


def follow_link(db: Connection, secret: str, link: str) -> Person:
    owner = owner_of_link(db, link)
    hold(db, secret, owner.id)
    return owner
