"""Members and ended games, put straight into a club's books."""

import re
import secrets
import time
from functools import cache
from itertools import count

from kingclub.club import books
from kingclub.club.accounts import accounts_in
from kingclub.club.archive import pack_game
from kingclub.club.browsers import add_guest, new_secret
from kingclub.club.chronicle import WORD_JOINER
from kingclub.club.names import add_member
from kingclub.club.results import Booking, EndedGame, SeatHolder
from kingclub.king.rulebook import load_rules
from kingclub.web.identity import MEMBER_COOKIE
from tests.support.games import random_game

CHARACTERS = ("pooh", "owl", "fox", "cat")
_GAMES_ENDED = count()


def enrol(database, name, cookie=None):
    """Returns the account. With no name, a guest's."""
    cookie = cookie or new_secret()
    if name is None:
        database.write_now(add_guest, cookie)
    else:
        database.write_now(add_member, cookie, name)
    return database.read_now(accounts_in, cookie)[0]


def account_of(club, visitor):
    held = (value for name, value in visitor.cookies.items() if name.startswith(MEMBER_COOKIE))
    return next(it for secret in held for it in club.database.read_now(accounts_in, secret))


@cache
def some_game(rules="dos", seed=0):
    return random_game(load_rules(rules), seed)


def seats_by_result(game):
    """The winner first."""
    return sorted(game.seats, key=lambda seat: -game.totals[seat])


def end_game(database, game, seated, game_id=None, characters=CHARACTERS):
    """Books and archives a game as a table would. `seated` maps seats to accounts."""
    game_id = game_id or secrets.token_hex(10)
    at = time.time() + next(_GAMES_ENDED) / 1e4  # in order, even where the clock is coarse
    players = tuple(
        SeatHolder(seated[seat].id, None) if seat in seated else SeatHolder(None, character)
        for seat, character in zip(game.seats, characters, strict=False)
    )
    rate = game.rules.dollars_per_point
    for seat, account in seated.items():
        booking = Booking(game_id, account.id, seat, game.totals, rate, not game.finished, at)
        database.write_now(books.book, [booking])
    ended = EndedGame(game_id, "expired", game, players, at)
    database.write_now(books.close_game, pack_game(ended))
    return game_id


def first_deals(game, number):
    return game.rewound(number, 0).finished_deals()


def joined(visitor, name):
    assert visitor.post("/me", data={"name": name}).status_code == 200
    return visitor


def link_of(club, member):
    made = member.post("/me/link", data={"handle": account_of(club, member).handle})
    return re.search(r"/link/[\w-]+", made.text)[0]


def new_table_of(kind, visitor):
    """The id of a new table of King, score pad or King's Cup."""
    if kind == "king":
        return visitor.new_table()
    pad = {"rules": "dos", **{f"name{seat}": name for seat, name in enumerate("ABCD")}}
    opened = visitor.post(f"/{kind}", data=pad if kind == "pad" else {"room": True})
    assert opened.status_code == 200, opened.text
    return opened.url.path.rpartition("/")[2]


def text_of(response):
    """What a page says, without its tags."""
    body = response.text.partition("<body")[2].replace(WORD_JOINER, "")
    return " ".join(re.sub("<.*?>", " ", body).split())
