"""The club's books: each result goes in once, with the balance and the rank that it led to."""

from collections import Counter
from typing import NamedTuple

from sqlalchemy import Connection, insert, literal_column, select, update

from kingclub.club.archive import store_game
from kingclub.club.millionaires import rank_of
from kingclub.club.results import Booking, EndedGame
from kingclub.king.game import Game
from kingclub.storage.schema import bookings, contract_totals, members
from kingclub.storage.upsert import upsert

# Spelt out, since an insert's own `excluded` copies the table each time, as cyclic garbage.
_SUMS = {
    name: contract_totals.c[name] + literal_column(f"excluded.{name}")
    for name in ("deals", "dollars")
}


class Entry(NamedTuple):
    """A line in the books."""

    member_id: str
    name: str | None
    seat: int
    dollars: int
    forfeit: bool
    balance_after: int
    rank_after: int


def dollars_of(booking: Booking) -> int:
    """The result against the table's average, rounded down to a whole dollar."""
    seats = len(booking.standing)
    lead = booking.standing[booking.seat] * seats - sum(booking.standing)
    dollars = lead * booking.dollars_per_point // seats
    return min(dollars, 0) if booking.forfeit else dollars


def earns_chocolate(dollars: int, forfeit: bool) -> bool:
    """The consolation is for those who lose and stay to the end."""
    return dollars < 0 and not forfeit


def book(db: Connection, booking: Booking) -> None:
    if booking.forfeit and not any(booking.standing):
        return  # nobody had scored yet, so there was no game to speak of
    is_member = members.c.id == booking.member_id
    balance = db.scalar(select(members.c.balance).where(is_member))
    key = {"member_id": booking.member_id, "game_id": booking.game_id}
    if balance is None or db.execute(select(bookings).filter_by(**key)).first():
        return
    dollars = dollars_of(booking)
    db.execute(
        update(members)
        .where(is_member)
        .values(
            balance=balance + dollars,
            games=members.c.games + 1,
            chocolates=members.c.chocolates + int(earns_chocolate(dollars, booking.forfeit)),
        )
    )
    entry = {
        "seat": booking.seat,
        "dollars": dollars,
        "forfeit": booking.forfeit,
        "balance_after": balance + dollars,
        "rank_after": rank_of(db, balance + dollars),
        "at": booking.at,
    }
    db.execute(insert(bookings), key | entry)


def close_game(db: Connection, ended: EndedGame) -> None:
    """Archives a game. Its bookings come first, and say whose averages it counts in."""
    if store_game(db, ended):
        for entry in entries_of(db, ended.game_id):
            if not entry.forfeit:
                _add_to_averages(db, entry, ended.game)


def entries_of(db: Connection, game_id: str) -> list[Entry]:
    columns = (members.c.name if name == "name" else bookings.c[name] for name in Entry._fields)
    query = select(*columns).join_from(bookings, members).where(bookings.c.game_id == game_id)
    return [Entry(*row) for row in db.execute(query.order_by(bookings.c.seat))]


def _add_to_averages(db: Connection, entry: Entry, game: Game) -> None:
    deals: Counter[str] = Counter()
    dollars: Counter[str] = Counter()
    for deal, scores in zip(game.deals, game.scores, strict=True):
        assert deal.board.contract is not None
        deals[deal.board.contract.name] += 1
        dollars[deal.board.contract.name] += scores[entry.seat] * game.rules.dollars_per_point
    adding = upsert(db, contract_totals)
    db.execute(
        adding.on_conflict_do_update(index_elements=["member_id", "contract"], set_=_SUMS),
        [
            {
                "member_id": entry.member_id,
                "contract": name,
                "deals": count,
                "dollars": dollars[name],
            }
            for name, count in deals.items()
        ],
    )
