"""Removing a member from the books. `web/membership.py` first takes them out of the tables."""

from sqlalchemy import Connection, delete, insert, select

from kingclub.club.accounts import Account
from kingclub.storage.schema import bookings, departed, game_seats, games, members, table_members


def delete_member(db: Connection, member: Account) -> None:
    """Games shared with other members stay, without the name. Everything else goes."""
    if not db.scalar(select(members.c.id).filter_by(id=member.id)):
        return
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
