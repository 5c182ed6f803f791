"""Members and ended games, put straight into a club's books."""

import secrets
import time
from functools import cache

from kingclub.club import books
from kingclub.club.accounts import accounts_in
from kingclub.club.browsers import add_guest, new_secret
from kingclub.club.names import add_member
from kingclub.club.results import Booking, EndedGame, Player
from kingclub.king.rulebook import load_rules
from kingclub.web.identity import MEMBER_COOKIE
from tests.support.games import random_game

CHARACTERS = ("pooh", "owl", "fox", "cat")


def enrol(database, name, cookie=None):
    """Returns the account. With no name, a guest's."""
    cookie = cookie or new_secret()
    if name is None:
        database.write_now(add_guest, cookie)
    else:
        database.write_now(add_member, cookie, name)
    return database.read_now(accounts_in, cookie)[0]


def account_of(club, visitor):
    return club.database.read_now(accounts_in, visitor.cookies[MEMBER_COOKIE])[0]


@cache
def some_game(rules="dos", seed=0):
    return random_game(load_rules(rules), seed)


def seats_by_result(game):
    """The winner first."""
    return sorted(range(4), key=lambda seat: -game.totals[seat])


def end_game(database, game, seated, game_id=None):
    """Books and archives a game as a table would. `seated` maps seats to accounts."""
    game_id, at = game_id or secrets.token_hex(10), time.time()
    players = tuple(
        Player(seated[seat].id, None) if seat in seated else Player(None, character)
        for seat, character in enumerate(CHARACTERS)
    )
    rate = game.rules.dollars_per_point
    for seat, account in seated.items():
        booking = Booking(game_id, account.id, seat, game.totals, rate, not game.finished, at)
        database.write_now(books.book, booking)
    database.write_now(books.close_game, EndedGame(game_id, "expired", game, players, at))
    return game_id


def first_deals(game, count):
    return game.rewound(count, 0).finished_deals()


def joined(visitor, name):
    assert visitor.post("/me", data={"name": name}).status_code == 200
    return visitor
