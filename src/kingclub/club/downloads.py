"""Stored games as files to take home."""

from datetime import date
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from sqlalchemy import Connection

from kingclub.club.archive import StoredGame, game_ids_of, stored_games
from kingclub.runtime import dump_json

_GAMES_AT_ONCE = 200


def _record_file(stored: StoredGame, language: str) -> tuple[str, bytes]:
    """A name for the file, and its content."""
    name = f"king-{date.fromtimestamp(stored.ended_at)}-{stored.id}.json"
    return name, dump_json(stored.record_data(language), indented=True)


def zipped_records(db: Connection, member_id: str, language: str) -> bytes:
    game_ids, zipped = game_ids_of(db, member_id), BytesIO()
    with ZipFile(zipped, "w", ZIP_DEFLATED) as folder:
        for start in range(0, len(game_ids), _GAMES_AT_ONCE):
            for stored in stored_games(db, game_ids[start : start + _GAMES_AT_ONCE]):
                folder.writestr(*_record_file(stored, language))
    return zipped.getvalue()
