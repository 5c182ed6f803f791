"""The daily deletion of expired uploads and reviews."""

import asyncio
import time
from contextlib import suppress

from sqlalchemy import Connection

from kingclub.coach.review_store import delete_unarchived_reviews
from kingclub.coach.upload_store import KEPT_DAYS, delete_expired_uploads
from kingclub.hosting import DAY
from kingclub.storage.database import Database
from kingclub.storage.failures import Unavailable


async def delete_expired_daily(database: Database) -> None:
    while True:
        with suppress(Unavailable):  # which storage has logged
            await database.write(delete_expired, time.time())
        await asyncio.sleep(DAY)


def delete_expired(db: Connection, now: float) -> None:
    delete_expired_uploads(db, now)
    delete_unarchived_reviews(db, now - KEPT_DAYS * DAY)
