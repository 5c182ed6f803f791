"""Each day's deals. They are shuffled when first asked for, so nothing predicts them."""

from datetime import UTC, datetime
from random import Random
from typing import NamedTuple

from sqlalchemy import Connection, select, update

from kingclub.daily.plan import PLAYER_SEAT, DayPlan, new_plan
from kingclub.hosting import DAY
from kingclub.records.record import Record, RecordData
from kingclub.runtime import dump_json, load_json
from kingclub.storage.schema import daily_days
from kingclub.storage.upsert import insert_if_new


class Day(NamedTuple):
    date: str
    plan: DayPlan
    master_record: str | None
    """`master`'s own game in the player's seat, as JSON, once it has been played."""

    @property
    def master_scores(self) -> list[int] | None:
        if self.master_record is None:
            return None
        record: RecordData = load_json(self.master_record)
        return [deal["scores"][PLAYER_SEAT] for deal in record["deals"]]


def date_at(at: float) -> str:
    """Days change at midnight UTC, wherever the servers and the members are."""
    return datetime.fromtimestamp(at, UTC).date().isoformat()


def end_of(date: str) -> float:
    return datetime.fromisoformat(date).replace(tzinfo=UTC).timestamp() + DAY


def find_day(db: Connection, date: str) -> Day | None:
    row = db.execute(select(daily_days).where(daily_days.c.date == date)).first()
    if row is None:
        return None
    return Day(date, DayPlan.from_data(load_json(row.plan)), row.master_record)


def begin_day(db: Connection, date: str, chance: Random) -> Day:
    """Whoever asks first settles the day."""
    row = {"date": date, "plan": dump_json(new_plan(chance).as_data()).decode()}
    db.execute(insert_if_new(db, daily_days), row)
    day = find_day(db, date)
    assert day is not None
    return day


def save_master_record(db: Connection, date: str, record: Record) -> None:
    text = dump_json(record.as_data()).decode()
    db.execute(update(daily_days).where(daily_days.c.date == date).values(master_record=text))


def dates_before(db: Connection, date: str, count: int) -> list[str]:
    earlier = select(daily_days.c.date).where(daily_days.c.date < date)
    return list(db.scalars(earlier.order_by(daily_days.c.date.desc()).limit(count)))
