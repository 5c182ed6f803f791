"""The pad against the engine: what was really taken gives what was really scored."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kingclub.king.rulebook import load_rules
from kingclub.king.scoring import places
from kingclub.refusal import Refusal
from tests.support.games import RELEASED, every_variant, random_game
from tests.support.own_rules import for_three
from tests.support.pad import NAMES, entry_of


@pytest.mark.parametrize("name", RELEASED)
@settings(max_examples=12)
@given(data=st.data(), seed=st.integers(0, 10**6))
def test_the_tallies_of_a_played_game_give_its_scores(make_pad, name, data, seed):
    rules = data.draw(st.sampled_from([each for each in every_variant() if each.name == name]))
    game = random_game(rules, seed)
    pad = make_pad(name, rules.options, game.deals[0].board.dealer)
    foretold = pad.view["final_sum"]
    for number, deal in enumerate(game.deals):
        assert pad.sheet.open_contracts(number) == [each.name for each in deal.board.offered]
        pad.do("write", deal=number, entry=entry_of(deal.board))

    view = pad.view
    assert [tuple(line["result"]["scores"]) for line in view["deals"]] == list(game.scores)
    assert [line["dealer"] for line in view["deals"]] == [deal.board.dealer for deal in game.deals]
    assert all(sum(line["result"]["totals"]) == line["due"] for line in view["deals"])
    assert (tuple(view["totals"]), tuple(view["places"])) == (game.totals, places(game.totals))
    assert sum(game.totals) == foretold


@pytest.mark.parametrize("base", ["russian", "russian-long", "international"])
def test_the_number_of_seats_and_the_deck_come_from_the_rules(make_pad, base):
    rules = for_three(base)
    game = random_game(rules, seed=5)
    pad = make_pad(rules, first_dealer=game.deals[0].board.dealer, names=NAMES[:3])
    for number, deal in enumerate(game.deals):
        pad.do("write", deal=number, entry=entry_of(deal.board))
    assert tuple(pad.view["totals"]) == game.totals
    with pytest.raises(Refusal, match="take 3 players"):
        pad.do("players", names=NAMES, first_dealer=0)
    with pytest.raises(Refusal, match="no seat 3"):
        pad.do("players", names=NAMES[:3], first_dealer=3)


@pytest.mark.parametrize("boys", ["jacks", "jacks-and-kings"])
def test_no_everything_deal_that_was_really_played_is_refused(make_pad, boys):
    rules = load_rules("russian-long", {"boys": boys})
    boards = [deal.board for seed in range(15) for deal in random_game(rules, seed).deals]
    entries = [entry_of(board) for board in boards if len(board.tally) > 1]
    assert len(entries) == 120
    for entry in entries:
        make_pad(rules.name, rules.options).do("write", deal=0, entry=entry)


@pytest.mark.parametrize(
    ("name", "options", "final_sum"),
    [
        ("international", {}, 0),
        ("turkish", {}, 0),
        ("dos-long", {}, 0),
        ("russian-trumps", {}, -96),
        ("russian-trumps", {"everything": False}, 0),
    ],
)
def test_the_final_sum_is_known_from_the_start(make_pad, name, options, final_sum):
    assert make_pad(name, options).view["final_sum"] == final_sum


def test_six_international_deals_come_to_minus_1300(make_pad):
    view = make_pad("international").sweep_until(6).view
    assert view["deals"][5]["due"] == sum(view["totals"]) == -1300
    assert view["places"] == [4, 1, 1, 1]
