"""Two deals that were written under each other's contracts."""

from dataclasses import replace
from itertools import permutations

import pytest

from kingclub.king.rulebook import load_rules
from kingclub.refusal import Refusal
from tests.support.games import random_game
from tests.support.pad import entry_of

TRICKS = {"contract": "no-tricks", "taken": {"tricks": [0, 0, 8, 0]}}
KING = {"contract": "no-king", "taken": {"king": [0, 1, 0, 0]}}


@pytest.fixture
def pad(make_pad):
    pad = make_pad("russian-long")
    pad.sweep(*["no-tricks"] * 4, "no-king")
    return pad


def test_an_exchange_is_one_step(pad):
    before = pad.sheet
    pad.do("exchange", deal=0, entry=KING, other_deal=4, other_entry=TRICKS)
    assert (pad.sheet.scores[0], pad.sheet.scores[4]) == ((0, -16, 0, 0), (0, 0, -16, 0))
    pad.do("undo")
    assert pad.sheet == before


@pytest.mark.parametrize(
    ("other_deal", "other_entry", "reason"),
    [
        (4, KING, "cannot exchange"),
        (0, TRICKS, "cannot exchange"),
        (5, TRICKS, "not on the sheet"),
        (4, TRICKS | {"taken": {"tricks": [1, 0, 0, 0]}}, "Deal 5. Tricks: that makes 1"),
    ],
)
def test_both_halves_are_checked(pad, other_deal, other_entry, reason):
    with pytest.raises(Refusal, match=reason):
        pad.do("exchange", deal=0, entry=KING, other_deal=other_deal, other_entry=other_entry)


@pytest.mark.parametrize(("name", "written"), [("turkish", 9), ("turkish", 20), ("dos-long", 23)])
def test_exactly_the_exchanges_that_keep_to_the_quotas_are_offered(make_pad, name, written):
    game = random_game(load_rules(name), seed=2)
    pad = make_pad(name, first_dealer=game.deals[0].board.dealer)
    for number, deal in enumerate(game.deals[:written]):
        pad.do("write", deal=number, entry=entry_of(deal.board))
    sheet = pad.sheet
    for one, other in permutations(range(written), 2):
        deals = list(sheet.deals)
        deals[one], deals[other] = deals[other], deals[one]
        after = replace(sheet, deals=tuple(deals))
        fits = all(deals[each].contract in after.open_contracts(each) for each in (one, other))
        differ = deals[one].contract != deals[other].contract
        assert (other in sheet.exchanges[one]) == (fits and differ)
