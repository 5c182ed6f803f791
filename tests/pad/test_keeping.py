"""Naming, correcting and undoing."""

import pytest

from kingclub.hosting import Person
from kingclub.pad.commands import Shelve
from kingclub.pad.decisions import event_for
from kingclub.refusal import Refusal
from tests.support.pad import NAMES

KING = {"king": [0, 1, 0, 0]}


def test_a_correction_changes_every_later_total(make_pad):
    pad = make_pad("russian").sweep_until(3)
    pad.correct(0, "no-tricks", {"tricks": [0, 8, 0, 0]})
    totals = [line["result"]["totals"] for line in pad.view["deals"][:3]]
    assert totals == [[0, -16, 0, 0], [-16, -16, 0, 0], [-32, -16, 0, 0]]


def test_undo_takes_back_one_step_at_a_time_to_the_blank_sheet(make_pad):
    pad = make_pad("russian")
    sheets = [pad.sheet]
    for step in (
        pad.sweep,
        pad.sweep,
        lambda: pad.correct(0, "no-tricks", {"tricks": [2, 2, 2, 2]}),
        lambda: pad.do("players", names=list("ABCD"), first_dealer=2),
    ):
        step()
        sheets.append(pad.sheet)
    for earlier in reversed(sheets[:-1]):
        pad.do("undo")
        assert pad.sheet == earlier
    with pytest.raises(Refusal, match="nothing to undo"):
        pad.do("undo")


def test_a_player_names_each_contract_once_in_a_long_game(make_pad):
    pad = make_pad("dos-long")
    pad.sweep(*["no-king"] * 4)
    with pytest.raises(Refusal, match="Борис cannot name “No King”"):
        pad.write("no-king", KING)
    with pytest.raises(Refusal, match="cannot name"):
        pad.do("name", deal=4, contract="no-king")


def test_a_correction_cannot_take_a_contract_that_a_later_deal_used(make_pad):
    pad = make_pad("dos-long")
    pad.sweep(*["no-tricks"] * 4, "no-king")
    with pytest.raises(Refusal, match="cannot name"):
        pad.correct(0, "no-king", KING)
    pad.correct(0, "take-king", KING)
    assert "no-tricks" in pad.sheet.open_contracts(4)


def test_a_turkish_penalty_is_named_twice_at_the_table(make_pad):
    pad = make_pad("turkish")
    pad.sweep("no-king", "no-king")
    assert "no-king" not in pad.view["deals"][2]["open"]
    assert pad.view["quotas"]["groups"] == [[3, 2, 2, 3]]
    assert pad.view["quotas"]["may_name"]["no-king"] == [0, 0, 0, 0]


def test_the_named_contract_outlasts_a_correction_unless_that_uses_it_up(make_pad):
    pad = make_pad("dos-long").sweep_until(4)
    pad.do("name", deal=4, contract="no-king")
    pad.correct(1, "no-king", KING)
    assert pad.view["named"] == "no-king"
    pad.correct(0, "no-king", KING)
    assert pad.view["named"] is None


def test_undoing_a_deal_leaves_its_contract_named(make_pad):
    pad = make_pad("turkish")
    pad.sweep("no-girls")
    assert pad.view["named"] is None
    pad.do("undo")
    assert pad.view["named"] == "no-girls"


@pytest.mark.parametrize(
    ("written", "kind", "deal", "reason"),
    [
        (5, "write", 4, "is deal 6"),
        (3, "write", 4, "is deal 4"),
        (4, "correct", 4, "not on the sheet"),
        (5, "correct", -1, "not on the sheet"),
        (14, "write", 14, "game is over"),
    ],
)
def test_a_deal_is_written_once_and_in_its_turn(make_pad, written, kind, deal, reason):
    pad = make_pad("dos").sweep_until(written)
    with pytest.raises(Refusal, match=reason):
        pad.do(kind, deal=deal, entry={"contract": "no-king", "taken": KING})


def test_another_first_dealer_cannot_make_a_buyer_the_seller(make_pad):
    pad = make_pad("international").sweep_until(6)
    pad.write("trumps", {"tricks": [13, 0, 0, 0]}, buyer=0, bid=4)
    with pytest.raises(Refusal, match="Anna both dealer and buyer in deal 7"):
        pad.do("players", names=NAMES, first_dealer=2)
    pad.do("players", names=NAMES, first_dealer=1, from_seats=[0, 1, 2, 3])
    assert pad.sheet.scores[-1] == (225, 0, 0, 100)


@pytest.mark.parametrize(
    ("last", "reason"),
    [(" ", "take 4 players"), ("ANNA", "Two players are called"), ("я" * 25, "24 characters")],
)
def test_four_different_names_are_needed(make_pad, last, reason):
    names = [*NAMES[:3], last]
    with pytest.raises(Refusal, match=reason):
        make_pad("dos", names=names)
    with pytest.raises(Refusal, match=reason):
        make_pad("dos").do("players", names=names, first_dealer=0)


@pytest.mark.parametrize(
    "kind", ["write", "correct", "exchange", "name", "players", "undo", "shelve"]
)
def test_only_the_keeper_writes(make_pad, kind):
    with pytest.raises(Refusal, match="Only the person who started"):
        make_pad("dos").do(kind, by=Person("onlooker", "Anna"))


def test_putting_a_pad_away_again_stores_nothing(make_pad):
    pad = make_pad("dos")
    pad.do("shelve")
    assert event_for(pad.state, Shelve(type="shelve")) is None


def test_the_lot_for_the_first_dealer_can_fall_on_any_seat(make_pad):
    drawn = {make_pad("dos", first_dealer=None, seed=seed).sheet.first_dealer for seed in range(20)}
    assert drawn == {0, 1, 2, 3}
