"""Whole games at a table under rules that no built-in set has, with their pages afterwards."""

from random import Random

import pytest

from kingclub.club.archive import pack_game
from kingclub.club.books import close_game
from kingclub.club.results import EndedGame, SeatHolder
from kingclub.king.game import Game
from kingclub.tables import presence
from tests.support.coach import make_review
from tests.support.own_rules import for_three, ours

VOID_OFTEN = {"no-king": {"prices": {"king": -16}, "redeal": "bare-king"}}
WON_AT_ONCE = {"take-tricks": {"prices": {"tricks": 2}, "wins_at": 2}}


@pytest.fixture
def play(club, visit, monkeypatch):
    """Plays a game to its end against bots, and opens its pages. Returns the last view."""
    monkeypatch.setattr(presence, "_CHANCE", Random(1))

    def play(rules):
        holders = (SeatHolder(None, "owl"),) * rules.seat_count
        ended = EndedGame("abc", "t", Game(rules), holders, 0)
        club.database.write_now(close_game, pack_game(ended))
        player = visit()
        table = player.new_table(rules.name, game="abc", opponents=["eeyore", "rabbit"])
        with player.at_table(table) as line:
            view = line.play_until(lambda view: view["stage"] == "finished")
        make_review(player, view["game_id"], deal=1)
        for page in ("", "/rules", "/review?deal=1", "/deals/1"):
            assert player.get(f"/games/{view['game_id']}{page}").status_code == 200
        return view

    return play


def test_three_play_with_thirty_cards(play):
    view = play(for_three(deck_size=30, schedule=["no-hearts", "take-tricks"]))
    assert (len(view["seats"]), sum(view["totals"])) == (3, -16 + 20)


def test_void_deals_are_dealt_again_until_all_have_counted(play):
    view = play(ours("russian", schedule=["no-king"] * 20, contracts=VOID_OFTEN))
    assert len(view["sheet"]) > 20
    assert (view["deal_number"], sum(view["totals"])) == (20, -16 * 20)


def test_an_outright_win_ends_the_game_and_places_the_winner_alone_first(play):
    view = play(ours("russian", schedule=["take-tricks"] * 5, contracts=WON_AT_ONCE))
    assert (len(view["sheet"]), view["places"].count(1)) == (1, 1)
