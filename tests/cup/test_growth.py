"""What a party can store is bounded."""

import pytest

from kingclub.cup.state import MAX_SETTINGS_CHANGES
from tests.support.cup import CALM, FORMAT, Party, phone, twos_do


def test_a_command_that_changes_nothing_stores_nothing():
    party = Party(room=True, settings=twos_do("never"))
    party.turn("J")
    party.send("thumb", by=phone(0))
    party.show_races(1)
    party.pull("2")
    party.send("catch", reason="thumb", player=1)
    view = party.view()
    skip = {"bill": view["bills"][0]["id"], "player": 1}
    party.send("skip", by=phone(1), **skip)
    stored = len(party.events)
    party.send("house", house=twos_do("never"))
    party.send("reseat", player=1, place=1)
    party.send("redare", bill=10**18)
    for kind, fields in [
        ("groups", {"player": 1, "guys": False, "girls": False}),
        ("see_race", {"race": view["races"][0]["id"]}),
        ("own_up", {"player": 2, "statement": 0, "has": False}),
        ("skip", skip),
    ]:
        party.send(kind, by=phone(1), **fields)
    assert len(party.events) == stored


def test_repeating_the_house_rules_is_acknowledged_and_adds_nothing_to_the_log(visit):
    host = visit()
    with host.at_table(host.post("/cup").url.path.rpartition("/")[2]) as line:
        for _ in range(3):
            line.do("house", house={"dares": ["Bow"]})
        assert line.seq == 1


def test_the_house_rules_change_only_so_often(refused):
    party = Party()
    for change in range(MAX_SETTINGS_CHANGES):
        party.send("house", house={**CALM, "dares": [str(change)]})
    with refused("too_many_changes"):
        party.send("house", house=CALM)
    party.turn("3")


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("add", {"name": "A" + " " * 900}),
        ("house", {"house": {"dares": [" " * 900] * 30 + ["Bow"]}}),
        ("house", {"house": twos_do("me", title="x" * 20_000)}),
    ],
)
def test_padding_is_not_stored(kind, fields):
    party = Party()
    party.send(kind, **fields)
    assert party.events[-1].type == kind
    assert len(str(FORMAT.write_event(party.events[-1]))) < 1500
