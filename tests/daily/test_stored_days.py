"""The stored form of a day, which later releases must go on reading."""

import json
import sqlite3
from contextlib import closing
from random import Random

from kingclub.daily.days import Day
from kingclub.daily.plan import DayPlan, new_plan
from tests.support.games import ROOT

FROZEN = ROOT / "tests" / "data" / "release-1.0.0" / "every-phase" / "club.sqlite3"


def test_a_plan_has_the_keys_of_release_1():
    plan = new_plan(Random(0))
    assert list(plan.as_data()) == ["rules", "opponents", "draw", "hands", "seed"]
    assert DayPlan.from_data(json.loads(json.dumps(plan.as_data()))) == plan


def test_a_day_that_release_1_stored_reads_whole():
    with closing(sqlite3.connect(f"{FROZEN.as_uri()}?immutable=1", uri=True)) as db:
        date, text, record = db.execute("SELECT * FROM daily_days").fetchone()
    stored = json.loads(text)
    day = Day(date, DayPlan.from_data(stored), record)
    assert day.plan.as_data() | {"rules": None} == stored | {"rules": None}
    assert list(day.plan.rules.schedule) == stored["rules"]["schedule"]
    assert sum(day.master_scores) == json.loads(record)["totals"][0]
