"""Who may look at a day's deals: anybody once it is over, and until then those who finished."""

from typing import NamedTuple

from sqlalchemy import Connection, select

from kingclub.daily.attempts import attempt_by_game, attempt_of
from kingclub.daily.days import Day, date_at, find_day
from kingclub.records.reading import record_from_data
from kingclub.records.record import Record
from kingclub.refusal import Refusal
from kingclub.runtime import load_json
from kingclub.storage.schema import daily_attempts

MASTER_PREFIX = "master-"
"""With a date, the id of `master`'s game of that day."""


class PlayedGame(NamedTuple):
    day: Day
    record_json: str
    member_id: str | None = None
    name: str | None = None

    def record(self) -> Record:
        """Replays the game, which is too slow for the event loop."""
        return record_from_data(load_json(self.record_json), self.day.plan.rules)


def may_see_deals(db: Connection, date: str, member_id: str | None, now: float) -> bool:
    if date < date_at(now):
        return True
    own = attempt_of(db, date, member_id) if member_id else None
    return own is not None and own.state == "finished"


def open_game(db: Connection, game_id: str, member_id: str | None, now: float) -> PlayedGame | None:
    """None if this is no game of the day, or has no finished deal yet."""
    attempt = attempt_by_game(db, game_id)
    day = find_day(db, attempt.date if attempt else game_id.removeprefix(MASTER_PREFIX))
    if day is None:
        return None
    if not may_see_deals(db, day.date, member_id, now):
        raise Refusal("daily.replays_closed")
    if attempt is None:
        return PlayedGame(day, day.master_record) if day.master_record else None
    text = db.scalar(select(daily_attempts.c.record).where(daily_attempts.c.game_id == game_id))
    return PlayedGame(day, text, attempt.member_id, attempt.name) if text else None
