"""Uploaded records in the database."""

import secrets
import zlib
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select

from kingclub.hosting import DAY
from kingclub.records.reading import record_from_stored
from kingclub.records.record import Record
from kingclub.runtime import dump_json, load_json
from kingclub.storage.schema import uploads

KEPT_DAYS = 30
"""For an uploaded record, and for the review of any game that is not in the club's archive."""


class Upload(NamedTuple):
    packed: bytes
    expires_at: float

    def record(self) -> Record:
        """Replays the game, which is too slow for the event loop."""
        return record_from_stored(load_json(zlib.decompress(self.packed)))


def save_upload(db: Connection, record: Record, member_id: str | None, now: float) -> str:
    """Returns the id under which it is found, like any game."""
    row = {
        "id": (game_id := secrets.token_hex(10)),
        "member_id": member_id,
        "record": zlib.compress(dump_json(record.as_stored())),
        "expires_at": now + KEPT_DAYS * DAY,
    }
    db.execute(insert(uploads), row)
    return game_id


def load_upload(db: Connection, game_id: str, now: float) -> Upload | None:
    query = select(uploads.c.record, uploads.c.expires_at).filter_by(id=game_id)
    row = db.execute(query.where(uploads.c.expires_at > now)).first()
    return Upload(*row) if row else None


def delete_expired_uploads(db: Connection, now: float) -> None:
    db.execute(delete(uploads).where(uploads.c.expires_at <= now))
