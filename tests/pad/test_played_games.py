"""The pad against the engine: what was really taken gives what was really scored."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kingclub.king.rulebook import load_rules, rule_set_names
from kingclub.king.scoring import places
from tests.support.games import every_variant, random_game
from tests.support.pad import entry_of


@pytest.mark.parametrize("name", rule_set_names())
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
