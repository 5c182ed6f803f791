"""What a table sends about redeals, rations, making King, and the owners' auctions."""

import json
import re

import pytest

from kingclub.king.game import Game
from kingclub.king.rulebook import load_rules
from kingclub.play.state import Stage
from tests.support.moments import moments, view_at


def festa(*calls):
    """The first positive deal of a Portuguese game, after these calls."""
    game = next(each for each in moments("portuguese") if each.deal.board.phase == "bidding")
    for call in calls:
        game = game.play(call)
    return game, view_at(game, game.turn)["board"]


def test_in_rifki_nobody_draws_and_the_two_of_diamonds_chooses_first(table):
    game = table(rules="rifki")
    assert game.view("ann")["draw"] == ()
    game.until(lambda state: state.stage is Stage.PLAYING)
    deal = game.state.game.deal
    assert "2D" in deal.dealt[deal.board.turn]


def test_a_redeal_shows_the_hands_that_caused_it_and_no_other():
    voids = [game for game in moments("rifki") if game.deal.board.void]
    assert {game.deal.board.void for game in voids} >= {"no-honours", "bare-king"}
    for game in voids:
        view, deal = view_at(game, None), game.deal
        assert view["board"]["void"] == view["sheet"][-1]["void"] == deal.board.void
        causes = [deal.dealt[seat] for seat, _ in deal.board.shown]
        sent = set(re.findall(r'"([2-9TJQKA][CDHS])"', json.dumps(view | {"rules": None})))
        assert sent == {*deal.board.played, *(card for hand in causes for card in hand)}


def test_a_redeal_keeps_its_number_and_uses_up_no_choice():
    all_moments = moments("rifki")
    index = next(index for index, game in enumerate(all_moments) if game.deal.board.shown)
    before, void, again = (view_at(game, 0) for game in all_moments[index - 1 : index + 2])
    assert void["deal_number"] == again["deal_number"]
    assert void["deals_dealt"] + 1 == again["deals_dealt"]
    assert before["left_to_name"] == void["left_to_name"] == again["left_to_name"]


@pytest.mark.parametrize("rules", ["turkish", "rifki"])
def test_naming_a_contract_uses_up_one_of_its_kind(table, rules):
    game = table(rules=rules)
    game.until(lambda state: state.stage is Stage.PLAYING)
    first: Game = game.state.game
    whole = {"penalties": 3, "trumps": 2}
    assert view_at(first, 0)["left_to_name"] == [whole] * 4
    left = view_at(first.play("no-tricks"), 0)["left_to_name"]
    assert left == [whole | {"penalties": 3 - (seat == first.turn)} for seat in range(4)]


def test_other_rules_ration_nothing(table):
    assert "left_to_name" not in table(rules=load_rules("dos-long")).view("ann")


def test_the_end_of_rifki_says_who_made_king_and_who_came_out():
    game = next(game for game in moments("rifki") if game.outright_winner is not None)
    view = view_at(game, 0)
    assert view["places"][view["outright_winner"]] == 1
    assert list(view["came_out"]) == [total >= 0 for total in view["totals"]]


def test_each_call_of_a_festa_is_priced():
    game, board = festa()
    assert board["bargaining"]["owner"] == (board["dealer"] + 1) % 4
    assert (board["bargaining"]["gains"]["bid:5"], board["bargaining"]["gains"]["nulos:2"]) == (
        -125,
        -150,
    )
    _, board = festa("nulos:2", "pass", "pass")
    assert (board["sale"]["buyer"], board["sale"]["bid"], board["sale"]["cost"]) == (
        game.turn,
        "nulos:2",
        150,
    )
    assert board["bargaining"]["gains"] == {"accept": 150, "eight-or-nulos": 200}
    _, board = festa("nulos:2", "pass", "pass", "eight-or-nulos")
    assert board["bargaining"]["gains"] == {"accept": -200}
    _, board = festa("nulos:2", "pass", "pass", "accept")
    assert (board["known_as"], "bargaining" in board) == ("nulos", False)
    game, _ = festa("pass", "pass", "pass", "split")
    assert view_at(game, 0)["sheet"][-1]["known_as"] == "split"
