"""A table's log may name people who have since left the club."""

from collections.abc import Iterable

from sqlalchemy import Connection, bindparam, select

from kingclub.storage.schema import members

_AMONG = select(members.c.id).where(members.c.id.in_(bindparam("ids")))


def still_members(db: Connection, ids: Iterable[str]) -> set[str]:
    return set(db.scalars(_AMONG, {"ids": list(ids)}))
