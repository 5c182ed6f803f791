from dataclasses import replace
from random import Random
from statistics import median

import pytest

from benchmarks.cup_endings import PULLERS, simulate
from kingclub.cup import can, ring
from tests.support.cup import Party

RECKLESS, BLIND, TYPICAL, CAREFUL = PULLERS.values()


def widest_gap(angles):
    ordered = sorted(angles.values())
    pairs = zip(ordered, [*ordered[1:], ordered[0] + ring.CIRCLE], strict=True)
    return max(second - first for first, second in pairs)


def test_each_ending_happens_and_a_typical_game_gets_through_most_of_the_deck():
    results = simulate(TYPICAL, 40)
    assert set(results.endings) == {"ring", "can", "deck"}
    assert median(results.cards_pulled) >= 39


def test_the_choice_of_card_decides_how_long_the_ring_lasts():
    settings = {"can_pops": False}
    lasted = [
        median(simulate(each, 15, settings).cards_pulled) for each in (RECKLESS, BLIND, CAREFUL)
    ]
    assert lasted[0] < 13 < lasted[1] < 45 < lasted[2]


@pytest.mark.parametrize(
    ("settings", "puller", "endings"),
    [
        ({"ring_breaks": False}, RECKLESS, {"can", "deck"}),
        ({"can_pops": False}, TYPICAL, {"ring", "deck"}),
        ({"ring_breaks": False, "can_pops": False}, RECKLESS, {"deck"}),
    ],
)
def test_either_hazard_can_be_switched_off(settings, puller, endings):
    assert set(simulate(puller, 15, settings).endings) == endings


@pytest.mark.parametrize("seed", range(30))
def test_the_ring_breaks_exactly_when_a_gap_shows_and_never_under_a_firm_card(seed):
    chance = Random(seed)
    angles, broke = dict(enumerate(ring.spread(chance))), False
    while not broke and len(angles) > ring.LEANING_CARDS + 1:
        slot = chance.choice(list(angles))
        was_firm = ring.hold(angles, slot) == "firm"
        moved, broke = ring.pulled(angles, slot, chance.random())
        angles = {other: angle for other, angle in {**angles, **moved}.items() if other != slot}
        assert broke == (widest_gap(angles) > ring.span(len(angles)))
        assert not (broke and was_firm)


def test_the_can_gets_tenser_with_each_card():
    chances = [can.pop_chance(wedged) for wedged in range(52)]
    assert set(chances[: can.SAFE_CARDS]) == {0}
    assert chances[can.SAFE_CARDS - 1 :] == sorted(set(chances))


def test_the_puller_who_breaks_the_ring_loses_and_the_same_party_can_play_again(refused):
    party = Party()
    party.turn("3")
    party.commit(replace(party.decide("pull", slot=9), broke=True))
    ending = party.view()["ending"]
    assert (ending["kind"], ending["loser"]) == ("ring", 1)
    with refused("not_playing"):
        party.send("pull", slot=10)
    party.send("start")
    view = party.view()
    assert (len(view["ring"]["cards"]), view["players"][0]["points"]) == (52, 0)
