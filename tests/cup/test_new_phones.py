"""Getting back into a seat with other cookies, and not getting into a namesake's."""

import json

import pytest

from kingclub.cup.arrivals import CLAIM_SECONDS
from tests.support.cup import Party, phone

NEW = "person-new"


@pytest.fixture
def party():
    party = Party(room=True)
    party.send("groups", by=phone(0), player=0, guys=False, girls=True)
    party.turn("3")
    party.present.add(NEW)
    return party


def seat_of(party, person):
    return party.view(person)["you"]["player"]


@pytest.mark.parametrize("whereabouts", ["connected", "away", "left"])
def test_typing_a_known_name_takes_nothing_and_asks_who_it_is(party, whereabouts, refused):
    if whereabouts == "away":
        party.present.remove(phone(0))
    if whereabouts == "left":
        party.send("leave", by=phone(0), player=0)
    with refused("known_name"):
        party.send("join", by=NEW, name="p0")


def test_a_seat_whose_phone_is_gone_moves_at_once_with_its_name_mark_and_points(party):
    party.present.remove(phone(0))
    party.send("join", by=NEW, name="p0", returning=True)
    view = party.view(NEW)
    first = view["players"][0]
    assert (view["you"]["player"], view["names"][0]) == (0, "P0")
    assert (first["girls"], first["points"], view["notice"]["kind"]) == (True, 1, "new_phone")
    assert not party.view(phone(0))["you"]["takes_part"]


def test_a_seat_whose_socket_is_open_but_silent_moves_after_a_wait(party):
    party.send("join", by=NEW, name="P0", returning=True)
    party.wait(CLAIM_SECONDS - 1)
    assert party.view(NEW)["you"]["claim"] == {"player": 0, "is_refused": False}
    asked = [party.view(phone(player))["you"]["is_seat_claimed"] for player in range(3)]
    assert asked == [True, False, False]
    assert "person-" not in json.dumps(party.view(phone(0)))
    party.wait(1)
    assert (seat_of(party, NEW), seat_of(party, phone(0))) == (0, None)
    assert party.view(NEW)["you"]["claim"] is None


def test_the_old_phone_can_hand_the_seat_over_and_no_other_phone_can(party, refused):
    party.send("join", by=NEW, name="P0", returning=True)
    for other in (NEW, phone(1)):
        with refused("too_late"):
            party.send("answer_claim", by=other, allow=True)
    party.send("answer_claim", by=phone(0), allow=True)
    assert seat_of(party, NEW) == 0


def test_the_old_phone_can_keep_its_seat_and_is_not_asked_again(party, refused):
    party.send("join", by=NEW, name="P0", returning=True)
    with refused("already_asked"):
        party.send("join", by="person-third", name="P0", returning=True)
    party.send("answer_claim", by=phone(0), allow=False)
    party.wait(CLAIM_SECONDS)
    assert (seat_of(party, phone(0)), party.view(NEW)["you"]["claim"]["is_refused"]) == (0, True)
    with refused("seat_kept"):
        party.send("join", by=NEW, name="P0", returning=True)


def test_a_claim_lapses_when_its_phone_goes_away(party):
    party.send("join", by=NEW, name="P0", returning=True)
    party.present.remove(NEW)
    party.wait(60)
    party.present.add(NEW)
    party.wait()
    assert seat_of(party, phone(0)) == 0


def test_joining_under_another_name_withdraws_a_claim(party):
    party.send("join", by=NEW, name="P0", returning=True)
    party.send("join", by=NEW, name="Namesake")
    party.wait(CLAIM_SECONDS)
    assert (seat_of(party, phone(0)), seat_of(party, NEW)) == (0, 5)


def test_a_leaver_on_their_own_phone_comes_back_with_no_question(party):
    party.send("leave", by=phone(0), player=0)
    party.send("join", by=phone(0), name="P0")
    assert (party.seating, party.view()["players"][0]["girls"]) == ([0, 1, 2, 3, 4], True)
