"""Which games under house rules go into the books."""

import pytest

from kingclub.club.results import EndedGame
from tests.support.house_rules import house
from tests.support.server import QUICK_OPPONENTS


@pytest.mark.parametrize(
    ("changes", "is_booked"),
    [
        ({"players": 3, "deck": 30, "options": {"everything": False}}, True),
        ({"prices": {"tricks": 10_000}, "options": {"everything": False}}, False),
        ({"contracts": ["no-king"]}, False),
    ],
)
def test_own_prices_or_deals_are_archived_but_not_booked(table, changes, is_booked):
    solo = table(rules=house("dos", **changes), opponents=QUICK_OPPONENTS[:2])
    solo.finish()
    assert bool(solo.bookings) == is_booked
    assert any(isinstance(outcome, EndedGame) for outcome in solo.outcomes)
    assert "rematch" in solo.view("ann")["may"]
