"""The pocket app's whole club as one file."""

import sqlite3
from typing import Annotated

from fastapi import Depends, Request

from kingclub.club.census import Census, census_of
from kingclub.storage.failures import Unavailable
from kingclub.storage.inline_writer import AfterCommit
from kingclub.storage.snapshot import opened_snapshot, replace_with, snapshot_of

MAX_CLUB_BYTES = 64 * 2**20
"""A phone has the file in memory several times over while it is checked."""
SCOPE_KEY = "kingclub.club_file"


class ClubFile:
    """No transaction stays open across an `await`, so the connection is free whenever this runs."""

    def __init__(self, connection: sqlite3.Connection, after_commit: AfterCommit | None) -> None:
        self._connection = connection
        self._after_commit = after_commit
        self.is_replaced = False
        """If so, what the app has in memory belongs to the former club, and it must restart."""

    def saved(self) -> bytes:
        try:
            return snapshot_of(self._connection)
        except sqlite3.Error as error:
            raise Unavailable("storage.unavailable") from error

    async def restore(self, data: bytes) -> None:
        with opened_snapshot(data) as snapshot:
            replace_with(self._connection, snapshot)
        # A bot or a review that is still at work must not write into the new club.
        self._connection.execute("PRAGMA query_only=ON")
        self.is_replaced = True
        if self._after_commit:
            await self._after_commit()


def census_of_file(data: bytes) -> Census:
    """Refuses whatever `restore` would refuse for the file's own faults."""
    with opened_snapshot(data) as snapshot, snapshot.connect() as db:
        return census_of(db)


async def _club_file(request: Request) -> ClubFile:
    club_file: ClubFile = request.scope[SCOPE_KEY]
    return club_file


ThisClubFile = Annotated[ClubFile, Depends(_club_file)]
