"""How quick the club's pages are with 10,000 members and 100,000 games, and how soon it opens.

python -m benchmarks.club_pages [--members N] [--games N] [--database URL]
"""

import argparse
import statistics
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random
from typing import Any

import httpx
import psutil
from sqlalchemy import Connection, insert, select, update

from benchmarks.serving import cpu_seconds, serving
from kingclub.club import books
from kingclub.club.archive import game_ids_of, pack_game, stored_games
from kingclub.club.browsers import hold, new_secret
from kingclub.club.cast import CAST
from kingclub.club.results import Booking, EndedGame, SeatHolder
from kingclub.coach.costs import LATEST_GAMES
from kingclub.coach.review import DealReview
from kingclub.coach.review_store import save_review
from kingclub.king.game import Game
from kingclub.king.rulebook import load_rules
from kingclub.puzzles.mistakes import MOST_KEPT
from kingclub.rating.losses import DealLoss, GameLoss
from kingclub.rating.rated_games import save
from kingclub.storage.connect import open_database
from kingclub.storage.schema import (
    bookings,
    game_seats,
    games,
    members,
    own_mistakes,
    puzzle_results,
    rated_games,
)
from kingclub.web.identity import MEMBER_COOKIE

REAL_GAMES = 20
KEEN_SHARE = 20
"""One game in this many is the first member's, so that one page has a long history."""
REQUESTS = 20
COOKIE = new_secret()


def random_game(chance: Random) -> Game:
    game = Game(load_rules("dos"))
    while not game.finished:
        moves = game.legal_moves()
        game = game.play(chance.choice(moves)) if moves else game.with_shuffled_deal(chance)
    return game


def fill(db: Connection, member_count: int, game_count: int) -> None:
    """A few games go through the books. The rest are copies of them, under other members."""
    chance, start = Random(1993), time.time() - game_count * 600
    rows: list[dict[str, Any]] = [
        {"id": f"id{number}", "handle": f"h{number}", "created_at": start, "balance": 0, "games": 0}
        | dict.fromkeys(("name", "name_key"), f"member {number}")
        for number in range(member_count)
    ]
    db.execute(insert(members), rows)
    hold(db, COOKIE, "id0")
    played = [random_game(chance) for _ in range(REAL_GAMES)]
    players = (SeatHolder("id0", None), *(SeatHolder(None, name) for name in list(CAST)[:3]))
    for number, game in enumerate(played):
        books.book(db, [Booking(f"{number:020x}", "id0", 0, game.totals, 1, False, start)])
        books.close_game(db, pack_game(EndedGame(f"{number:020x}", "gone", game, players, start)))
    originals = db.execute(select(games).order_by(games.c.id)).mappings().all()
    copies, seats, lines = [], [], []
    for number in range(REAL_GAMES, game_count):
        game_id, at = f"{chance.getrandbits(80):020x}", start + number * 600
        totals = played[number % REAL_GAMES].totals
        member = chance.choice(rows) if number % KEEN_SHARE else rows[0]
        member.update(balance=member["balance"] + totals[0], games=member["games"] + 1)
        copies.append({**originals[number % REAL_GAMES], "id": game_id, "ended_at": at})
        holders = [(member["id"], None), *((None, name) for name in chance.sample(list(CAST), 3))]
        seats += [
            dict(
                zip(game_seats.c.keys(), (game_id, seat, *holders[seat], totals[seat]), strict=True)
            )
            for seat in range(len(holders))
        ]
        line = (member["id"], game_id, 0, totals[0], False, member["balance"], 1, at, None)
        lines.append(dict(zip(bookings.c.keys(), line, strict=True)))
    for table, new_rows in ((games, copies), (game_seats, seats), (bookings, lines)):
        db.execute(insert(table), new_rows)
    for row in rows:
        db.execute(update(members).filter_by(id=row["id"]).values(row))
    fill_puzzles(db, lines)
    fill_ratings(db, lines, chance)
    if db.dialect.name == "postgresql":
        db.exec_driver_sql("ANALYZE")  # as autovacuum would have, in a club that grew by itself


def fill_puzzles(db: Connection, lines: list[dict[str, Any]]) -> None:
    """A puzzle tried and a mistake for each game. No page that is timed reads a mistake's body."""
    tried, mistakes, counts = [], [], Counter[str]()
    for line in lines:
        counts[line["member_id"]] += 1
        if counts[line["member_id"]] > MOST_KEPT:
            continue
        own, key, at = {"member_id": line["member_id"]}, line["game_id"], line["at"]
        tried.append(own | {"puzzle_id": key, "solved": True, "at": at})
        mistakes.append(
            own | {"id": key, "share": 0.1, "misses": 0, "due_at": at, "made_at": at, "body": b""}
        )
    db.execute(insert(puzzle_results), tried)
    db.execute(insert(own_mistakes), mistakes)


def fill_ratings(db: Connection, lines: list[dict[str, Any]], chance: Random) -> None:
    """Every game gets made-up losses, and those that the timed pages add up get empty reviews."""
    contracts = load_rules("dos").contracts
    for number in range(REAL_GAMES):
        deals = [DealLoss(name, 4, round(chance.random(), 4), 1.2345) for name in contracts]
        save(db, "id0", f"{number:020x}", 0, GameLoss("dos", False, deals))
    losses = db.scalars(select(rated_games.c.losses)).all()
    copies = [
        {"member_id": line["member_id"], "game_id": line["game_id"], "ended_at": line["at"]}
        | {"losses": chance.choice(losses)}
        for line in lines
    ]
    db.execute(insert(rated_games), copies)
    for member in ("id0", "id1"):
        for stored in stored_games(db, game_ids_of(db, member)[:LATEST_GAMES]):
            for number, deal in enumerate(stored.record().game.deals, 1):
                save_review(db, stored.id, DealReview(number, deal.board, 0, ()), 0)


@contextmanager
def served(place: list[str]) -> Iterator[tuple[httpx.Client, psutil.Process]]:
    cookies = {MEMBER_COOKIE: COOKIE}
    with (
        serving(*place) as server,
        httpx.Client(base_url=server.url, cookies=cookies, trust_env=False, timeout=120) as client,
    ):
        print(f"  start to first page: {server.seconds:.2f} s; server CPU {server.cpu:.2f} s")
        yield client, server.process


def milliseconds(client: httpx.Client, path: str) -> float:
    started = time.perf_counter()
    client.get(path).raise_for_status()
    return (time.perf_counter() - started) * 1000


def time_pages(client: httpx.Client, server: psutil.Process) -> None:
    pages = {
        "front page": "/",
        "millionaires, first page": "/millionaires",
        "millionaires, last page": "/millionaires?page=1000000",
        "an ordinary member": "/members/h1",
        "the keenest member": "/members/h0",
        "society column": f"/games/{0:020x}",
        "own page": "/me",
        "puzzles": "/puzzles",
    }
    milliseconds(client, "/members/h1")  # compiles its templates
    # Every game of theirs is still to be counted into scores and titles, as after an upgrade.
    for title, path in {"an ordinary member": "/members/h2", "the keenest": "/members/h0"}.items():
        print(f"  first view of {title}: {milliseconds(client, path):.0f} ms")
    for title, path in pages.items():
        milliseconds(client, path)  # compiles its templates
        before = cpu_seconds(server)
        median = statistics.median(milliseconds(client, path) for _ in range(REQUESTS))
        cpu = (cpu_seconds(server) - before) * 1000 / REQUESTS
        print(f"  {title}: median {median:.0f} ms; server CPU {cpu:.0f} ms")
    for title, path in {
        "the floppy": "/millionaires/floppy",
        "their records": "/me/records",
    }.items():
        print(f"  download of {title}: {milliseconds(client, path):.0f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--members", type=int, default=10_000)
    parser.add_argument("--games", type=int, default=100_000)
    parser.add_argument("--database", metavar="URL", help="an empty PostgreSQL database")
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        place = ["--database", asked.database] if asked.database else ["--data", folder]
        print("An empty club")
        with served(place):
            pass
        with closing(open_database(Path(folder), asked.database)) as database:
            database.write_now(fill, asked.members, asked.games)
        size = sum(file.stat().st_size for file in Path(folder).iterdir())
        print(
            f"{asked.members:,} members, {asked.games:,} games"
            + f", {size / 1e6:.0f} MB" * bool(size)
        )
        with served(place) as (client, server):
            time_pages(client, server)


if __name__ == "__main__":
    main()
