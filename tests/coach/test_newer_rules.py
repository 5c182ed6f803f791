"""Reviews of games for three, and of deals that are void, split or end the game."""

import json

import pytest
from typer.testing import CliRunner

from kingclub.cli import app
from kingclub.coach import evaluation
from kingclub.coach.costs import costs_of
from kingclub.coach.labels import deal_title, move_name
from kingclub.coach.review import DealReview
from kingclub.coach.review_store import save_review
from kingclub.king.cards import of_suit
from kingclub.king.game import Game
from kingclub.king.legality import call_choices
from kingclub.king.rulebook import load_rules
from kingclub.records.reading import read_record_file
from kingclub.records.record import Record
from kingclub.words import LANGUAGES
from tests.support.club import account_of, end_game
from tests.support.games import EXAMPLES, random_game
from tests.support.house_rules import house
from tests.support.positions import opened


@pytest.fixture
def reviewed(tmp_path, monkeypatch):
    monkeypatch.setattr(evaluation, "FULL_DECK_SIMULATIONS", 8)

    def report(game, seat):
        file = tmp_path / "game.json"
        file.write_text(Record(game).as_text(), encoding="utf-8")
        result = CliRunner().invoke(app, ["review", str(file), "--seat", str(seat), "--json"])
        return json.loads(result.stdout)

    return report


def example_game(name):
    return read_record_file(EXAMPLES / "more" / f"{name}.json").game


def test_par_for_three_is_a_third_of_what_a_deal_is_worth(reviewed):
    game = example_game("russian-three")
    report = reviewed(game, 2)
    assert [deal["par"] for deal in report["deals"]] == [-24] * 6 + [24] * 6
    assert report["par"] + report["luck"] + report["play"] == pytest.approx(game.totals[2])
    assert "seat 3" in reviewed(game, 3)["error"]


@pytest.mark.parametrize("name", ["rifki", "rifki-options", "brazilian-sales", "portuguese-sales"])
def test_every_deal_is_reviewed_against_its_own_par(reviewed, name):
    game = example_game(name)
    report = reviewed(game, 1)
    assert report["score"] == game.totals[1]
    for deal, figures in zip(game.deals, report["deals"], strict=True):
        board = deal.board
        if board.turn is None:
            worth = 0 if board.is_void else game.rules.worth(board.contract)
            assert figures["par"] == round(worth / 4)
            assert figures["title"].endswith(", void") == board.is_void


def test_a_game_that_was_won_early_is_judged_by_the_deals_that_were_played(reviewed):
    rules = load_rules("rifki", {"king_at": "ten"})
    game = holding_all_trumps(rules)
    report = reviewed(game, game.outright_winner)
    assert game.finished
    assert (report["score"], report["par"], report["play"]) == (650, 162, 0)


def holding_all_trumps(rules):
    hands = [of_suit(rules.deck, suit) for suit in "DCHS"]
    game = Game(rules).with_deal(3, hands).play("trump:D")
    while game.turn is not None:
        game = game.play(game.legal_moves()[0])
    return game


@pytest.mark.parametrize(
    ("calls", "title"),
    [
        ("pass pass pass split", "Split"),
        ("pass pass pass nulos", "Nulos"),
        ("nulos:1 pass pass accept", "Nulos"),
        ("bid:1 pass pass eight-or-nulos refuse", "Nulos"),
        ("nulos:1 pass pass refuse trump:none", "No trumps"),
        ("bid:1 pass pass eight-or-nulos accept trump:S", "Trumps: spades"),
    ],
)
def test_every_call_has_a_name_and_the_deal_a_title(calls, title):
    board = opened(load_rules("portuguese"), "trumps")
    for call in calls.split():
        for language in LANGUAGES:
            names = {move_name(move).spoken(language) for move in call_choices(board)}
            assert len(names) == len(call_choices(board))
        board = board.after(call)
    assert deal_title(board).spoken("en") == title


def test_a_familys_own_prices_stay_out_of_a_members_costs(club, player):
    account = account_of(club, player)
    own_prices, own_deck = house(prices={"tricks": 10_000}), house(deck=36)
    end_game(club.database, random_game(own_prices, 0), {0: account})
    counted = end_game(club.database, random_game(own_deck, 0), {0: account})
    assert club.database.read_now(costs_of, account.id).unreviewed == [counted]


def test_void_deals_stay_out_of_a_members_costs(club, player):
    account, rules = account_of(club, player), load_rules("rifki")
    game = next(each for seed in range(50) if (each := random_game(rules, seed)).void_deals)
    game_id = end_game(club.database, game, {0: account})
    for number, deal in enumerate(game.deals, 1):
        club.database.write_now(save_review, game_id, DealReview(number, deal.board, 0, ()), 0)
    costs = club.database.read_now(costs_of, account.id)
    assert sum(row.deals for row in costs.contracts) == len(game.deals) - game.void_deals
