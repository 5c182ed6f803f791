"""A device that runs the club holds all its members, since nobody could sign in there."""

from sqlalchemy import Connection, func, insert, literal, select

from kingclub.club.browsers import hashed
from kingclub.club.guests import IS_BLANK_GUEST
from kingclub.storage.schema import browser_members, members


def hold_everybody(db: Connection, secret: str) -> None:
    """Whoever was chosen last, in any browser, is the one playing. Other browsers keep theirs."""
    browser, held = hashed(secret), browser_members.alias().c
    is_held = select(held.member_id).filter_by(browser_hash=browser, member_id=members.c.id)
    last_chosen = select(func.max(held.chosen_at)).where(held.member_id == members.c.id)
    chosen_at = func.coalesce(last_chosen.scalar_subquery(), 0)
    missing = select(literal(browser), members.c.id, chosen_at)
    missing = missing.where(~IS_BLANK_GUEST, ~is_held.exists())
    db.execute(insert(browser_members).from_select(list(browser_members.c), missing))
