"""Members' names: unique, whatever their case or Unicode form."""

from itertools import count

from sqlalchemy import Connection, select, update

from kingclub.checked import MAX_NAME_LENGTH, name_key
from kingclub.club.browsers import add_guest
from kingclub.hosting import Person
from kingclub.storage.schema import members


def is_taken(db: Connection, name: str) -> bool:
    return db.scalar(select(members.c.id).where(members.c.name_key == name_key(name))) is not None


def near_name(db: Connection, name: str) -> str:
    """The first free one of "Anna 2", "Anna 3" and so on."""
    endings = (f" {number}" for number in count(2))
    nearby = (name[: MAX_NAME_LENGTH - len(ending)].rstrip() + ending for ending in endings)
    return next(near for near in nearby if not is_taken(db, near))


def give_name(db: Connection, member_id: str, name: str) -> Person:
    """The unique key refuses a name that is taken."""
    named = {"name": name, "name_key": name_key(name)}
    db.execute(update(members).where(members.c.id == member_id).values(named))
    return Person(member_id, name)


def add_member(db: Connection, cookie: str, name: str) -> Person:
    """One more member in a browser that holds a family."""
    return give_name(db, add_guest(db, cookie).id, name)
