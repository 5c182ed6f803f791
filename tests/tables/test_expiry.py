"""Only time in which the club was open counts towards a table's expiry."""

import time
from contextlib import closing

import pytest
from sqlalchemy import delete, update

from kingclub.hosting import DAY
from kingclub.storage import schema
from kingclub.storage.connect import open_database
from kingclub.tables import log, uptime
from kingclub.tables.registry import TableRegistry
from tests.support.counting import ANNA, Counting, keep

pytestmark = pytest.mark.anyio
HOUR = 3600


class Club:
    """One table, which expires after a day, on a clock that the test winds."""

    def __init__(self, database):
        self.database, self.now = database, time.time()
        self.registry = TableRegistry(database, [Counting()], keep, ask_bot=None)

    async def stay_open(self, hours):
        """Returns whether the table is still there."""
        end = self.now + hours * HOUR
        await self.registry.keep_time(self.now)
        while self.now < end:
            self.now += uptime.RECORD_SECONDS
            await self.registry.keep_time(self.now)
        return bool(await self.database.read(log.latest_seqs, [self.table_id]))


@pytest.fixture
async def club(tmp_path, database_url):
    with closing(open_database(tmp_path, database_url)) as database:
        club = Club(database)
        club.table_id = await club.registry.open("counting", {}, ANNA)
        yield club


async def test_a_stop_or_a_sleep_does_not_count(club):
    for _ in range(2):
        assert await club.stay_open(hours=10)
        club.now += 40 * DAY
    assert await club.stay_open(hours=3)
    assert not await club.stay_open(hours=2)


async def test_a_backup_with_no_record_of_uptime_gives_each_table_its_whole_term(club):
    club.now += 400 * DAY
    assert await club.stay_open(hours=23)
    assert not await club.stay_open(hours=2)


async def test_a_clock_that_jumps_ahead_and_back_costs_nothing(club):
    assert await club.stay_open(hours=1)
    for jump in (365 * DAY, -365 * DAY, 40 * DAY):
        club.now += jump
        assert await club.stay_open(hours=1)


async def test_a_server_that_starts_on_an_old_backup_expires_nothing(club):
    long_ago = club.now - 400 * DAY

    def age(db):
        db.execute(delete(schema.uptime))
        uptime.record(db, long_ago)
        db.execute(update(schema.events).values(at=long_ago))
        log.postpone_expiry(db, club.table_id, long_ago + DAY)

    await club.database.write(age)
    async with club.registry.running():
        while await club.database.read(log.due_to_expire, club.now):
            pass
    assert await club.database.read(log.latest_seqs, [club.table_id])
