"""The club's books: each result goes in once, with the balance that it led to."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, insert, select, update

from kingclub.club.archive import PackedGame, store_game
from kingclub.club.millionaires import rank_of
from kingclub.club.overtaking import BalanceChange, note_overtakings
from kingclub.club.results import Booking
from kingclub.king.game import Game
from kingclub.storage.schema import bookings, contract_totals, members
from kingclub.storage.upsert import insert_or_add

# Built once, since every table's next move waits while a game is booked.
_IS_BOOKED = (
    select(bookings).filter_by(member_id=members.c.id, game_id=bindparam("game_id")).exists()
)
_UNBOOKED = select(*members.c["id", "balance"]).where(
    members.c.id.in_(bindparam("member_ids")), ~_IS_BOOKED
)
_CREDIT = (
    update(members)
    .where(members.c.id == bindparam("member_id"))
    .values(
        balance=members.c.balance + bindparam("won"),
        games=members.c.games + 1,
        chocolates=members.c.chocolates + bindparam("chocolate"),
    )
)
_ENTER = insert(bookings)
_BOOKED_IN_FULL = select(*bookings.c["member_id", "seat", "dollars", "balance_after"]).filter_by(
    game_id=bindparam("game_id"), forfeit=False
)


class BookEntry(NamedTuple):
    """A member's booked result from one game, and where the member stands today."""

    member_id: str
    name: str | None
    seat: int
    dollars: int
    forfeit: bool
    balance_after: int
    balance: int
    rank: int
    """For a guest, the rank that taking a name would bring."""


def dollars_of(booking: Booking) -> int:
    """The result against the table's average, rounded down to a whole dollar."""
    seats = len(booking.standing)
    lead = booking.standing[booking.seat] * seats - sum(booking.standing)
    dollars = lead * booking.dollars_per_point // seats
    return min(dollars, 0) if booking.forfeit else dollars


def earns_chocolate(dollars: int, forfeit: bool) -> bool:
    """The consolation is for those who lose and stay to the end."""
    return dollars < 0 and not forfeit


def book(db: Connection, results: Sequence[Booking]) -> None:
    """Of one game. Passes over whoever was booked before, or has left the club."""
    asked = {"game_id": results[0].game_id, "member_ids": [it.member_id for it in results]}
    balances = {row.id: row.balance for row in db.execute(_UNBOOKED, asked)}
    credits, entries = [], []
    for booking in results:
        if booking.forfeit and not any(booking.standing):
            continue  # nobody had scored yet, so there was no game to speak of
        if (balance := balances.pop(booking.member_id, None)) is None:
            continue
        dollars = dollars_of(booking)
        chocolate = int(earns_chocolate(dollars, booking.forfeit))
        credits.append({"member_id": booking.member_id, "won": dollars, "chocolate": chocolate})
        entries.append(
            {
                "member_id": booking.member_id,
                "game_id": booking.game_id,
                "seat": booking.seat,
                "dollars": dollars,
                "forfeit": booking.forfeit,
                "balance_after": balance + dollars,
                "at": booking.at,
            }
        )
    if entries:
        db.execute(_CREDIT, credits)
        db.execute(_ENTER, entries)


def close_game(db: Connection, packed: PackedGame) -> None:
    """Archives a game. Its bookings come first, and say whose averages it counts in."""
    ended = packed.ended
    if store_game(db, packed):
        rows = db.execute(_BOOKED_IN_FULL, {"game_id": ended.game_id}).all()
        _add_to_averages(db, {row.member_id: row.seat for row in rows}, ended.game)
        changes = [
            BalanceChange(row.member_id, row.balance_after - row.dollars, row.balance_after)
            for row in rows
        ]
        note_overtakings(db, ended.game_id, changes)


def entries_of(db: Connection, game_id: str) -> list[BookEntry]:
    booked = bookings.c["member_id", "seat", "dollars", "forfeit", "balance_after"]
    query = select(*booked, *members.c["name", "balance"]).join_from(bookings, members)
    rows = db.execute(query.where(bookings.c.game_id == game_id).order_by(bookings.c.seat)).all()
    return [BookEntry(**row._asdict(), rank=rank_of(db, row.balance)) for row in rows]


def _add_to_averages(db: Connection, seats: dict[str, int], game: Game) -> None:
    """`seats` are by member."""
    by_contract: dict[str, list[Sequence[int]]] = defaultdict(list)
    counted = game.without_void_deals()
    for deal, scores in zip(counted.deals, counted.scores, strict=True):
        assert deal.board.contract is not None
        by_contract[deal.board.contract.name].append(scores)
    rows = [
        {
            "member_id": member_id,
            "contract": name,
            "deals": len(deals),
            "dollars": sum(scores[seat] for scores in deals) * game.rules.dollars_per_point,
        }
        for member_id, seat in seats.items()
        for name, deals in by_contract.items()
    ]
    if rows:
        db.execute(insert_or_add(db, contract_totals), rows)
