"""Counts that cannot be right are refused with the reason."""

import pytest

from kingclub.refusal import Refusal
from kingclub.words import LANGUAGES

EVERYTHING = {
    "tricks": [4, 3, 1, 0],
    "hearts": [4, 4, 0, 0],
    "boys": [4, 4, 0, 0],
    "girls": [2, 2, 0, 0],
    "king": [1, 0, 0, 0],
    "last-two": [1, 1, 0, 0],
}


def refusal_of(pad, contract, taken, **calls):
    with pytest.raises(Refusal) as refused:
        pad.write(contract, taken, **calls)
    assert all(refused.value.reason.spoken(language) for language in LANGUAGES)
    return str(refused.value)


@pytest.mark.parametrize(
    ("contract", "taken", "reason"),
    [
        ("no-tricks", {"tricks": [3, 3, 3, 0]}, "Tricks: that makes 9, but there are only 8."),
        ("no-girls", {"girls": [2, 1, 1, 1]}, "Girls: that makes 5, but there are only 4."),
        ("no-hearts", {"hearts": [2, 2, 2, 1]}, "Hearts: that makes 7, but there are 8."),
        ("no-king", {"king": [0, 0, 0, 0]}, "Exactly one player"),
        ("no-king", {"king": [1, 1, 0, 0]}, "Exactly one player"),
        ("no-king", {"girls": [4, 0, 0, 0]}, "not the things that count"),
        ("no-girls", {"girls": [5, -1, 0, 0]}, "not understood"),
        ("no-girls", {"girls": [4, 0, 0]}, "one count for each player"),
        ("no-aces", {}, "no contract “no-aces”"),
    ],
)
def test_a_deal_must_account_for_exactly_what_there_is(make_pad, contract, taken, reason):
    assert reason in refusal_of(make_pad("russian-long"), contract, taken)


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"tricks": [0, 3, 1, 4]}, "Anna has no tricks"),
        ({"last-two": [0, 0, 2, 0]}, "=1+1 has only one trick"),
        ({"hearts": [0, 8, 0, 0]}, "Anna has the King but no hearts"),
        ({"boys": [0, 8, 0, 0]}, "Anna has the King but no boys"),
        ({"hearts": [2, 1, 5, 0]}, "=1+1 has more cards than will fit in 1\xa0trick."),
        ({"boys": [3, 2, 3, 0], "girls": [1, 1, 2, 0]}, "=1+1 has more cards"),
    ],
)
def test_the_rows_of_everything_must_agree(make_pad, changes, reason):
    assert reason in refusal_of(make_pad("russian-long"), "no-everything", EVERYTHING | changes)


def test_one_trick_may_hold_cards_that_count_twice(make_pad):
    """The king, queen and jack of hearts and one more heart."""
    pad = make_pad("russian-long")
    pile = {"hearts": [2, 2, 4, 0], "boys": [3, 3, 2, 0], "girls": [2, 1, 1, 0]}
    pad.write("no-everything", EVERYTHING | pile | {"king": [0, 0, 1, 0]})
    assert pad.sheet.totals[2] == -(2 + 8 + 4 + 4 + 16)


def test_the_jack_of_hearts_cannot_be_in_two_piles(make_pad):
    """Either single trick is possible, but only with that jack in it."""
    taken = EVERYTHING | {"tricks": [6, 1, 1, 0], "hearts": [2, 3, 3, 0], "boys": [4, 2, 2, 0]}
    taken["girls"] = [4, 0, 0, 0]
    assert "more cards" in refusal_of(make_pad("russian-long"), "no-everything", taken)


@pytest.mark.parametrize(
    ("calls", "scores"),
    [
        ({}, (25, 100, 200, 0)),
        ({"buyer": 0, "bid": 3}, (-50, 100, 275, 0)),
        ({"down": True}, (250, 25, -275, 325)),
        ({"buyer": 3, "bid": 2, "down": True}, (250, 25, -425, 475)),
    ],
)
def test_the_buyer_pays_the_dealer_up_or_down(make_pad, calls, scores):
    pad = make_pad("international").sweep_until(6)
    pad.write("trumps", {"tricks": [1, 4, 8, 0]}, **calls)
    assert pad.sheet.scores[-1] == scores


@pytest.mark.parametrize(
    ("rules", "calls", "reason"),
    [
        ("international", {"buyer": 3, "bid": 3}, "who did not deal"),
        ("international", {"bid": 3}, "who did not deal"),
        ("international", {"buyer": 0}, "from 1 to 13"),
        ("international", {"buyer": 0, "bid": 14}, "from 1 to 13"),
        ("international", {"buyer": 0, "bid": 0}, "from 1 to 13"),
        ("russian-trumps", {"buyer": 0, "bid": 3}, "no auction"),
        ("russian-trumps", {"down": True}, "cannot be played down"),
        ("russian-trumps", {"trump": "trump:none"}, "cannot be trumps"),
    ],
)
def test_calls_must_be_ones_that_the_contract_has(make_pad, rules, calls, reason):
    pad = make_pad(rules).sweep_until(7)
    taken = {"tricks": [pad.sheet.rules.hand_size, 0, 0, 0]}
    assert reason in refusal_of(pad, "trumps", taken, **calls)


def test_a_fixed_order_is_kept(make_pad):
    assert "is not “No King”" in refusal_of(make_pad("dos"), "no-king", {"king": [1, 0, 0, 0]})
