"""Reviews, uploaded records and the whereabouts of games in progress, in the database."""

import asyncio
import secrets
import time
import zlib
from collections.abc import Collection, Mapping
from contextlib import suppress
from typing import NamedTuple

import orjson
from sqlalchemy import Connection, delete, insert, select

from kingclub.coach.advice import Advice
from kingclub.coach.review import DealReview, choices_in
from kingclub.coach.weighing import Option, Verdict
from kingclub.hosting import DAY
from kingclub.king.game import Game
from kingclub.records.reading import record_from_data
from kingclub.records.record import Record
from kingclub.storage.database import Database
from kingclub.storage.failures import Unavailable
from kingclub.storage.schema import deal_reviews, game_tables, games, uploads
from kingclub.storage.upsert import upsert

KEPT_DAYS = 30
"""For an uploaded record, and for the review of any game that is not in the club's archive."""


class Upload(NamedTuple):
    packed: bytes
    expires_at: float

    def record(self) -> Record:
        """Replays the game, which is too slow for the event loop."""
        return record_from_data(orjson.loads(zlib.decompress(self.packed)))


def keep_review(db: Connection, game_id: str, review: DealReview, now: float) -> None:
    board = review.board
    options = [[tuple(option) for option in advice.options] for advice in review.decisions]
    key = {"game_id": game_id, "seat": review.seat, "number": review.number}
    findings = {
        "moves": " ".join(board.moves),
        "contract": board.contract and board.contract.name,
        "dollars": review.cost * board.rules.dollars_per_point,
        "options": zlib.compress(orjson.dumps(options)),
        "made_at": now,
    }
    statement = upsert(db, deal_reviews).values(key | findings)
    db.execute(statement.on_conflict_do_update(index_elements=list(key), set_=findings))


def kept_options(db: Connection, game_id: str, game: Game, seat: int) -> dict[int, bytes]:
    """By deal. A deal that was taken back and played differently since has no review."""
    rows = db.execute(select(deal_reviews).filter_by(game_id=game_id, seat=seat))
    moves = {number: " ".join(deal.board.moves) for number, deal in enumerate(game.deals, 1)}
    return {row.number: row.options for row in rows if moves.get(row.number) == row.moves}


def unpacked(
    game: Game, seat: int, numbers: Collection[int], kept: Mapping[int, bytes]
) -> list[DealReview]:
    """Replays the deals, which is too slow for the event loop."""
    reviews = []
    for number in numbers:
        stored = orjson.loads(zlib.decompress(kept[number]))
        decisions = tuple(
            Advice(view, tuple(_option(*option) for option in options), played)
            for (view, played), options in zip(choices_in(game, number, seat), stored, strict=True)
        )
        reviews.append(DealReview(number, game.deals[number - 1].board, seat, decisions))
    return reviews


def keep_upload(db: Connection, record: Record, member_id: str | None, now: float) -> str:
    """Returns the id under which it is found, like any game."""
    row = {
        "id": (game_id := secrets.token_hex(10)),
        "member_id": member_id,
        "record": zlib.compress(orjson.dumps(record.as_data())),
        "expires_at": now + KEPT_DAYS * DAY,
    }
    db.execute(insert(uploads), row)
    return game_id


def kept_upload(db: Connection, game_id: str, now: float) -> Upload | None:
    query = select(uploads.c.record, uploads.c.expires_at).filter_by(id=game_id)
    row = db.execute(query.where(uploads.c.expires_at > now)).first()
    return Upload(*row) if row else None


def note_table(db: Connection, game_id: str, table_id: str) -> None:
    row = {"game_id": game_id, "table_id": table_id}
    db.execute(upsert(db, game_tables).on_conflict_do_nothing(), row)


def table_of(db: Connection, game_id: str) -> str | None:
    table_id: str | None = db.scalar(select(game_tables.c.table_id).filter_by(game_id=game_id))
    return table_id


async def keep_forgetting_expired(database: Database) -> None:
    while True:
        with suppress(Unavailable):  # which storage has logged
            await database.write(forget_expired, time.time())
        await asyncio.sleep(DAY)


def forget_expired(db: Connection, now: float) -> None:
    db.execute(delete(uploads).where(uploads.c.expires_at <= now))
    is_archived = select(games.c.id).where(games.c.id == deal_reviews.c.game_id).exists()
    is_old = deal_reviews.c.made_at <= now - KEPT_DAYS * DAY
    db.execute(delete(deal_reviews).where(is_old, ~is_archived))


def _option(
    move: str, score: float, loss: float, error: float, cost: float, verdict: str
) -> Option:
    return Option(move, score, loss, error, cost, Verdict(verdict))
