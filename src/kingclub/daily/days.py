"""Each day's deals. They are shuffled when first asked for, so nothing predicts them."""

from datetime import UTC, datetime
from random import Random
from typing import NamedTuple

import orjson
from sqlalchemy import Connection, select, update

from kingclub.club.cast import CAST
from kingclub.hosting import Json
from kingclub.king.cards import Card, Hand, draw_for_dealer, shuffled_hands
from kingclub.king.rulebook import load_rules
from kingclub.storage.schema import daily_days
from kingclub.storage.upsert import upsert

PLAYER_SEAT = 0
_OPPONENT_LEVELS = ("regular", "expert", "master")


class Plan(NamedTuple):
    """All that is the same for everybody on one day. It is secret."""

    rules: Json
    opponents: list[str]
    draw: list[tuple[int, Card]]
    hands: list[tuple[Hand, ...]]
    seed: int


class Day(NamedTuple):
    date: str
    plan: Plan
    master_record: Json | None
    """`master`'s own game in the player's seat, once it has been played."""


def date_at(moment: float) -> str:
    """Days change at midnight UTC, wherever the servers and the members are."""
    return datetime.fromtimestamp(moment, UTC).date().isoformat()


def find_day(db: Connection, date: str) -> Day | None:
    row = db.execute(select(daily_days).where(daily_days.c.date == date)).first()
    if row is None:
        return None
    master_record = orjson.loads(row.master_record) if row.master_record else None
    return Day(date, Plan(**orjson.loads(row.plan)), master_record)


def begin_day(db: Connection, date: str, chance: Random) -> Day:
    """Whoever asks first settles the day."""
    row = {"date": date, "plan": orjson.dumps(_new_plan(chance)._asdict()).decode()}
    db.execute(upsert(db, daily_days).on_conflict_do_nothing(), row)
    day = find_day(db, date)
    assert day is not None
    return day


def keep_master_record(db: Connection, date: str, record: Json) -> None:
    text = orjson.dumps(record).decode()
    db.execute(update(daily_days).where(daily_days.c.date == date).values(master_record=text))


def dates_before(db: Connection, date: str, count: int) -> list[str]:
    earlier = select(daily_days.c.date).where(daily_days.c.date < date)
    return list(db.scalars(earlier.order_by(daily_days.c.date.desc()).limit(count)))


def _new_plan(chance: Random) -> Plan:
    rules = load_rules("dos")
    opponents = [
        chance.choice([name for name, character in CAST.items() if character.level == level])
        for level in chance.sample(_OPPONENT_LEVELS, len(_OPPONENT_LEVELS))
    ]
    hands = [shuffled_hands(rules.deck, chance) for _ in range(rules.deal_count)]
    draw = draw_for_dealer(rules.deck, chance)
    return Plan(rules.in_full(), opponents, draw, hands, chance.getrandbits(62))
