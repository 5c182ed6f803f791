"""Games that have ended. Each is kept with its rules in full, so it replays in any release."""

import hashlib
import zlib
from collections import defaultdict
from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from sqlalchemy import Connection, insert, select

from kingclub.club.results import EndedGame
from kingclub.king.rules import Rules
from kingclub.king.scoring import places
from kingclub.records.reading import record_from_data
from kingclub.records.record import Record, RecordData
from kingclub.refusal import Missing
from kingclub.runtime import dump_json, load_json
from kingclub.storage.membership import still_members
from kingclub.storage.schema import game_seats, games, members, rule_texts
from kingclub.storage.upsert import insert_if_new
from kingclub.words import DEFAULT_LANGUAGE, say

_ID_LETTERS = frozenset("0123456789abcdef")
_SEAT = insert(game_seats)


class ArchivedSeat(NamedTuple):
    """Who held a seat at the end, as the club knows them today."""

    character: str | None
    member_id: str | None
    """None for a character, and for a member who has since left the club."""
    name: str | None
    handle: str | None
    total: int
    face: str | None = None

    def display_name(self, language: str) -> str:
        if self.character:
            return say(language, f"cast.{self.character}.name")
        return self.name or say(language, "site.guest" if self.member_id else "club.former_member")


class StoredGame(NamedTuple):
    id: str
    table_id: str
    rules: Rules
    finished: bool
    ended_at: float
    seats: tuple[ArchivedSeat, ...]
    packed: bytes
    outright_winner: int | None = None

    @property
    def places(self) -> tuple[int, ...]:
        return places([holder.total for holder in self.seats], self.outright_winner)

    def seat_of(self, member_id: str) -> int | None:
        seats = (seat for seat, holder in enumerate(self.seats) if holder.member_id == member_id)
        return next(seats, None)

    def record_data(self, language: str = DEFAULT_LANGUAGE) -> RecordData:
        """The record as JSON values, which takes no replaying."""
        data: RecordData = load_json(zlib.decompress(self.packed))
        return {**data, "players": [holder.display_name(language) for holder in self.seats]}

    def record(self, language: str = DEFAULT_LANGUAGE) -> Record:
        """Replays the game, which is too slow for the event loop."""
        return record_from_data(self.record_data(language), self.rules)


class PackedGame(NamedTuple):
    ended: EndedGame
    record: bytes
    rules: bytes


def pack_game(ended: EndedGame) -> PackedGame:
    record = zlib.compress(dump_json(Record(ended.game).as_data()))
    return PackedGame(ended, record, dump_json(ended.game.rules.in_full()))


def store_game(db: Connection, packed: PackedGame) -> bool:
    """Returns False if the game was stored before."""
    ended, game = packed.ended, packed.ended.game
    row = {
        "id": ended.game_id,
        "table_id": ended.table_id,
        "rules_name": game.rules.name,
        "rules_digest": _store_rules(db, packed.rules),
        "finished": game.finished,
        "outright_winner": game.outright_winner,
        "ended_at": ended.at,
        "record": packed.record,
    }
    if not db.execute(insert_if_new(db, games), row).rowcount:
        return False
    ids = [player.member_id for player in ended.players if player.member_id]
    still_here = still_members(db, ids)
    seats = [
        {
            "game_id": ended.game_id,
            "seat": seat,
            "member_id": player.member_id if player.member_id in still_here else None,
            "character": player.character,
            "total": total,
        }
        for seat, (player, total) in enumerate(zip(ended.players, game.totals, strict=True))
    ]
    db.execute(_SEAT, seats)
    return True


def stored_game(db: Connection, game_id: str) -> StoredGame:
    found = stored_games(db, [game_id]) if set(game_id) <= _ID_LETTERS else []
    if not found:
        raise Missing("club.no_such_game")
    return found[0]


def stored_games(db: Connection, game_ids: Collection[str]) -> list[StoredGame]:
    """Those that exist, newest first."""
    query = select(games, rule_texts.c.body).join(rule_texts).where(games.c.id.in_(game_ids))
    rows = db.execute(query.order_by(games.c.ended_at.desc())).all()
    holders = _seats_by_game(db, game_ids)
    return [
        StoredGame(
            row.id,
            row.table_id,
            _rules_from(row.body),
            row.finished,
            row.ended_at,
            tuple(holders[row.id]),
            row.record,
            row.outright_winner,
        )
        for row in rows
    ]


def game_ids_of(db: Connection, member_id: str) -> list[str]:
    """The games at whose end the member was seated, newest first."""
    query = select(games.c.id).join(game_seats).where(game_seats.c.member_id == member_id)
    return list(db.scalars(query.order_by(games.c.ended_at.desc())))


def _seats_by_game(db: Connection, game_ids: Collection[str]) -> dict[str, list[ArchivedSeat]]:
    query = select(game_seats, *members.c["name", "handle", "face"]).outerjoin(members)
    rows = db.execute(query.where(game_seats.c.game_id.in_(game_ids)).order_by(game_seats.c.seat))
    found = defaultdict(list)
    for row in rows:
        holder = ArchivedSeat(*(getattr(row, field) for field in ArchivedSeat._fields))
        found[row.game_id].append(holder)
    return found


def _store_rules(db: Connection, body: bytes) -> str:
    """Games played under the same rules share one copy of them."""
    digest = hashlib.sha256(body).hexdigest()[:32]
    row = {"digest": digest, "body": body.decode()}
    db.execute(insert_if_new(db, rule_texts), row)
    return digest


@lru_cache(maxsize=256)
def _rules_from(body: str) -> Rules:
    return Rules.from_full(load_json(body))
