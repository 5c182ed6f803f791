"""Three players, void deals, an early end, and the Brazilian and Portuguese sales."""

import json

import pytest

from kingclub.king.rulebook import load_rules
from kingclub.pad.sheet import MAX_VOID_DEALS
from kingclub.pad.spreadsheet import sheet_rows
from kingclub.pad.view import summary
from kingclub.records.reading import read_record_file
from kingclub.refusal import Refusal
from tests.support.games import MORE_EXAMPLES, NEWER, newer_variants, random_game, variant_id
from tests.support.pad import NAMES, entry_of

ONE_EACH = {"girls": [1, 1, 1, 1]}
KING_MADE = {"tricks": [0, 11, 1, 1]}


def entered(make_pad, game):
    names = NAMES[: game.rules.seat_count]
    pad = make_pad(game.rules, first_dealer=game.deals[0].board.dealer, names=names)
    for number, deal in enumerate(game.deals):
        assert pad.sheet.open_contracts(number) == [each.name for each in deal.board.offered]
        pad.do("write", deal=number, entry=entry_of(deal.board))
    view = pad.view
    assert [tuple(row["result"]["scores"]) for row in view["deals"]] == list(game.scores)
    assert [(row["dealer"], row["result"]["void"]) for row in view["deals"]] == [
        (deal.board.dealer, deal.board.void) for deal in game.deals
    ]
    assert all(sum(row["result"]["totals"]) == row["due"] for row in view["deals"])
    assert (pad.sheet.places, pad.sheet.came_out) == (game.places, game.came_out)
    assert view["deals"][-1]["number"] == game.deal_number
    return view


@pytest.mark.parametrize("file", MORE_EXAMPLES, ids=lambda file: file.stem)
def test_an_example_game_gives_its_totals(make_pad, file):
    view = entered(make_pad, read_record_file(file).game)
    assert view["totals"] == json.loads(file.read_text(encoding="utf-8"))["totals"]


@pytest.mark.parametrize("rules", list(newer_variants()), ids=variant_id)
def test_a_played_game_gives_its_scores(make_pad, rules):
    entered(make_pad, random_game(rules, seed=len(variant_id(rules))))


@pytest.mark.parametrize("name", NEWER)
def test_the_totals_are_known_to_end_on_zero(make_pad, name):
    names = NAMES[: load_rules(name).seat_count]
    assert make_pad(name, names=names).view["final_sum"] == 0


def test_a_void_deal_scores_nothing_uses_no_choice_and_is_dealt_again(make_pad):
    pad = make_pad("rifki")
    quotas = pad.view["quotas"]
    pad.write("no-girls", ONE_EACH)
    pad.write("no-king", {}, unplayed=True)
    pad.write("trumps", {}, unplayed=True)
    view = pad.view
    assert (view["totals"], view["quotas"]) == ([0, 0, 0, 0], quotas)
    assert [(row["number"], row["dealer"]) for row in view["deals"][:5]] == [(1, 0)] * 4 + [(2, 1)]
    assert (summary(pad.sheet)["written"], len(view["deals"])) == (0, 23)
    assert list(sheet_rows(pad.sheet, "en"))[3] == [1, "Trumps (void)", "Anna", 0, 0, 0, 0, 0]


def test_one_queen_each_counts_where_there_are_no_redeals(make_pad):
    pad = make_pad("rifki", {"redeals": "none"})
    pad.write("no-girls", ONE_EACH)
    assert pad.view["totals"] == [-100] * 4
    with pytest.raises(Refusal, match="without being played"):
        pad.write("trumps", {}, unplayed=True)


def test_void_deals_come_to_an_end(make_pad):
    pad = make_pad("rifki")
    for _ in range(MAX_VOID_DEALS):
        pad.write("trumps", {}, unplayed=True)
    with pytest.raises(Refusal, match="takes 100 void deals"):
        pad.write("no-girls", ONE_EACH)
    pad.sweep("no-girls")


def test_making_king_ends_the_game_until_it_is_corrected(make_pad):
    pad = make_pad("rifki")
    pad.write("no-tricks", {"tricks": [0, 13, 0, 0]})
    pad.write("trumps", KING_MADE)
    view = pad.view
    assert (view["totals"], view["places"]) == ([0, -100, 50, 50], [4, 1, 2, 2])
    assert (view["came_out"], len(view["deals"])) == ([True, False, True, True], 2)
    assert summary(pad.sheet)["deal_count"] == 2
    assert list(sheet_rows(pad.sheet, "en"))[-1][3:5] == ["came out", "went down"]
    with pytest.raises(Refusal, match="game is over"):
        pad.sweep("no-hearts")
    pad.correct(1, "trumps", {"tricks": [1, 10, 1, 1]})
    assert (len(pad.view["deals"]), pad.view["came_out"]) == (20, None)


@pytest.mark.parametrize(
    ("deal", "contract", "taken", "complaint"),
    [
        (0, "no-girls", {"girls": [4, 0, 0, 0]}, "who dealt the later deals"),
        (1, "no-girls", ONE_EACH, "who dealt the later deals"),
        (1, "trumps", KING_MADE, "end the game here"),
    ],
)
def test_a_correction_leaves_the_later_deals_standing(make_pad, deal, contract, taken, complaint):
    pad = make_pad("rifki")
    pad.write("no-girls", ONE_EACH)
    pad.sweep("no-tricks", "no-hearts")
    with pytest.raises(Refusal, match=complaint):
        pad.correct(deal, contract, taken)
    pad.do("undo")
    pad.correct(1, "no-girls", ONE_EACH)
    assert pad.view["deals"][2]["dealer"] == 0


def test_no_exchange_takes_a_void_deal_or_brings_trumps_too_early(make_pad):
    pad = make_pad("rifki", {"early_trumps": False})
    pad.write("no-girls", ONE_EACH)
    pad.sweep("no-tricks", "no-hearts", "no-boys")
    with pytest.raises(Refusal, match="Deal 4 is not “Trumps”"):
        pad.write("trumps", {"tricks": [4, 3, 3, 3]})
    pad.sweep("no-king")
    pad.write("trumps", {"tricks": [4, 3, 3, 3]})
    assert pad.sheet.exchanges == [[], [2, 3, 4], [1, 3, 4], [1, 2, 4], [1, 2, 3], []]


def at_the_first_sale(make_pad, name):
    """Seat 0 owns it."""
    return make_pad(name, first_dealer=2 if name == "brazilian" else 1).sweep_until(6)


@pytest.mark.parametrize(
    ("name", "tricks", "calls", "scores"),
    [
        ("brazilian", [2, 3, 1, 7], {"buyer": 3, "bid": 4}, (150, 75, 25, 75)),
        ("brazilian", None, {"unplayed": True}, (100, 75, 75, 75)),
        ("portuguese", [2, 3, 4, 4], {"buyer": 1, "bid": 5}, (175, -50, 100, 100)),
        ("portuguese", [2, 4, 3, 4], {"buyer": 1, "bid": 6, "down": True}, (325, -125, 100, 25)),
        ("portuguese", None, {"unplayed": True}, (100, 75, 75, 75)),
    ],
)
def test_a_sale_or_a_split_is_scored(make_pad, name, tricks, calls, scores):
    pad = at_the_first_sale(make_pad, name)
    pad.write("trumps", {"tricks": tricks} if tricks else {}, **calls)
    assert pad.sheet.scores[6] == scores
    heading, *rows = sheet_rows(pad.sheet, "en")
    assert heading[-1] == ("Bid" if name == "brazilian" else "Played for")
    assert tuple(rows[6][3:7]) == scores


@pytest.mark.parametrize(
    ("name", "calls", "complaint"),
    [
        ("brazilian", {"down": True}, "cannot be played down"),
        ("brazilian", {"buyer": 0, "bid": 1}, "who did not deal"),
        ("brazilian", {"unplayed": True}, "has no counts"),
        ("portuguese", {"buyer": 0, "bid": 1}, "other than the festa’s owner"),
        ("portuguese", {"buyer": 1, "bid": 9}, "1 to 8 tricks"),
        ("portuguese", {"buyer": 1, "bid": 4, "down": True}, "1 to 4 nulos"),
        ("portuguese", {"trump": "trump:S", "down": True}, "cannot be trumps"),
    ],
)
def test_a_sale_that_cannot_have_been_is_refused(make_pad, name, calls, complaint):
    with pytest.raises(Refusal, match=complaint):
        at_the_first_sale(make_pad, name).write("trumps", {"tricks": [4, 3, 3, 3]}, **calls)
