import json

import pytest

from kingclub.cup.races import CONFIRM_SECONDS, SECONDS
from kingclub.cup.rights import PATIENCE_SECONDS
from tests.support.cup import Party, phone


def tap(party, *players):
    for player in players:
        race = party.view()["races"][-1]
        party.now += 0.25
        party.send("tap", by=phone(player), race=race["id"], way=race["kind"])
        party.wait()


@pytest.mark.parametrize("rank", "47")
def test_the_last_phone_left_in_a_race_pays_without_being_waited_for(rank):
    party = Party(room=True)
    party.pull(rank)
    party.show_races(*range(5))
    tap(party, 3, 0, 4, 1)
    assert party.paid == ([2], [])
    assert party.view()["bills"][0]["times"] == [[3, 0.25], [0, 0.5], [4, 0.75], [1, 1.0]]


def test_pointing_the_wrong_way_or_twice_does_not_count(refused):
    party = Party(room=True)
    party.pull("4")
    race = party.view()["races"][0]["id"]
    with refused("wrong_way"):
        party.send("tap", by=phone(1), race=race, way="heaven")
    tap(party, 1)
    with refused("too_late"):
        tap(party, 1)


def test_phones_that_show_the_race_and_are_not_tapped_lose_when_the_time_is_up():
    party = Party(room=True)
    party.pull("4")
    party.show_races(*range(5))
    tap(party, 0, 1, 2)
    assert party.task["kind"] == "race"
    party.wait(SECONDS["floor"])
    assert party.paid == ([3, 4], [])


@pytest.mark.parametrize("tappers", [(3, 0, 1, 2), (3, 0, 1)])
def test_a_phone_that_dropped_with_its_socket_open_does_not_lose_for_the_slowest(tappers):
    party = Party(room=True)
    party.pull("4")
    party.show_races(0, 1, 2, 3)
    tap(party, *tappers)
    assert party.task["kind"] == "race"
    party.wait(CONFIRM_SECONDS)
    assert party.paid == ([2], [])


def test_a_phone_that_wakes_in_the_middle_of_a_race_stays_excused(refused):
    party = Party(room=True)
    party.pull("4")
    party.show_races(0, 1, 2, 3)
    party.wait(CONFIRM_SECONDS)
    (race,) = party.view()["races"]
    assert race["racers"] == [0, 1, 2, 3]
    with refused("too_late"):
        party.send("see_race", by=phone(4), race=race["id"])


def test_a_lost_race_stays_on_the_losers_phone_until_their_next_pull():
    party = Party(room=True)
    party.pull("4")
    party.show_races(*range(5))
    tap(party, 0, 1, 3, 4)
    party.send("redare", bill=party.view()["bills"][0]["id"])
    (verdict,) = party.view()["bills"]
    party.send("wedge")
    assert party.view()["last_turn_bills"] == [verdict]
    party.turn("J")
    assert party.view()["last_turn_bills"] == []
    shown = [party.view(phone(player))["you"]["lost_race"] for player in range(5)]
    assert shown == [None, None, verdict, None, None]
    party.pull("3")
    assert party.view(phone(2))["you"]["lost_race"] is None


def test_everyone_is_told_of_a_thumb_that_nobody_answered():
    party = Party(room=True)
    party.turn("J")
    party.send("thumb", by=phone(0))
    party.wait(SECONDS["thumb"])
    view = party.view(phone(3))
    assert (view["races"], view["bills"], view["notice"]["kind"]) == ([], [], "thumb_unanswered")


def test_phones_that_are_gone_are_excused_from_a_race():
    party = Party(room=True)
    party.present.remove(phone(4))
    party.pull("7")
    tap(party, 0, 1)
    party.present -= {phone(2), phone(3)}
    party.wait()
    assert party.paid == ([1], [])


def test_a_race_that_nobody_ran_is_judged_by_the_table():
    party = Party(room=True)
    party.pull("4")
    party.wait(SECONDS["floor"])
    assert (party.task["kind"], party.view()["bills"]) == ("blame", [])


def test_undoing_a_verdict_lets_the_table_name_another_loser():
    party = Party(room=True)
    party.pull("4")
    party.show_races(*range(5))
    tap(party, 0, 1, 2, 3)
    party.send("undo", by=phone(4))
    party.send("name", player=1)
    assert [player["points"] for player in party.view()["players"]] == [0, 1, 0, 0, 0]


def test_the_thumb_is_raced_in_the_middle_of_another_turn(refused):
    party = Party(room=True)
    party.turn("J")
    party.pull("2")
    with refused("not_master"):
        party.send("thumb", by=phone(1))
    party.send("thumb", by=phone(0))
    party.show_races(*range(5))
    tap(party, 4, 2, 1)
    assert (party.paid, party.task["kind"]) == (([3], []), "choose")


def test_a_turn_is_the_players_own_until_they_dawdle_or_go(refused):
    party = Party(room=True)
    with refused("not_your_move"):
        party.decide("pull", by=phone(1), slot=0)
    party.present.remove(phone(0))
    party.decide("pull", by=phone(1), slot=0)
    party.present.add(phone(0))
    party.wait(PATIENCE_SECONDS)
    party.send("pull", by=phone(1), slot=0)
    assert len(party.view()["ring"]["cards"]) == 51


def test_only_a_player_says_whether_guys_or_girls_includes_them(refused):
    party = Party(room=True)
    with refused("theirs_to_say"):
        party.send("groups", player=1, guys=True, girls=False)
    party.send("groups", by=phone(1), player=1, guys=True, girls=False)
    assert party.view()["players"][1]["guys"]


def test_anyone_manages_the_room_once_the_host_has_gone(refused):
    party = Party(room=True, start=False)
    with refused("host_only"):
        party.send("start", by=phone(2))
    party.present = {phone(2)}
    party.send("start", by=phone(2))
    assert party.view()["turn"]


def test_somebody_with_the_link_to_a_one_phone_game_can_only_watch(refused):
    party = Party()
    for kind, fields in [("pull", {"slot": 0}), ("undo", {}), ("join", {"name": "Eve"})]:
        with refused("watching"):
            party.send(kind, by="person-stranger", **fields)


def test_a_view_holds_no_ids_of_people_and_no_face_down_cards():
    party = Party(room=True)
    view = party.view(phone(1))
    assert "person-" not in json.dumps(view)
    assert {key for card in view["ring"]["cards"] for key in card} == {"slot", "angle", "hold"}
