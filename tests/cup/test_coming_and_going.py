from itertools import permutations

import pytest

from tests.support.cup import FORMAT, Party, twos_do


def test_a_game_takes_four_to_twenty_players(refused):
    with refused("too_few"):
        Party(players=3)
    with refused("full"):
        Party(players=20).send("add", name="One more")


def test_a_latecomer_gets_the_place_they_sit_in():
    party = Party(players=4)
    party.pull("3")
    party.send("add", name="Late")
    party.send("reseat", player=4, place=1)
    party.send("wedge")
    assert (party.seating, party.view()["turn"]["player"]) == ([0, 4, 1, 2, 3], 4)


def test_a_leaver_takes_their_turn_dates_and_role_but_not_their_rule():
    party = Party(players=4)
    for rank in "JK":
        party.pull(rank)
        if rank == "K":
            party.send("write", text="No names")
        party.send("wedge")
    party.turn("8", name=0)
    party.turn("3")
    party.pull("2")
    party.send("leave", player=0)
    party.send("leave", player=1)
    view = party.view()
    assert (view["turn"]["player"], view["masters"], view["dates"]) == (2, {}, [])
    assert len(view["rules"]) == 1


def test_a_player_who_comes_back_has_their_seat_and_points(refused):
    party = Party()
    party.turn("3")
    party.send("leave", player=0)
    assert party.view()["notice"]["kind"] == "removed"
    with refused("known_name"):
        party.send("add", name="P0")
    party.send("add", name="P0", returning=True)
    assert (party.seating, party.view()["players"][0]["points"]) == ([0, 1, 2, 3, 4], 1)
    with refused("name_taken"):
        party.send("add", name="P0", returning=True)


@pytest.mark.parametrize("order", list(permutations((1, 2, 4))))
def test_neighbours_get_their_own_seats_back_in_whatever_order_they_return(order):
    party = Party(players=6)
    for player in (1, 2, 4):
        party.send("leave", player=player)
    party.send("reseat", player=5, place=0)
    for player in order:
        party.send("add", name=f"P{player}", returning=True)
    assert party.seating == [5, 0, 1, 2, 3, 4]


def test_a_return_that_release_1_0_logged_still_takes_the_last_seat():
    party = Party()
    party.send("leave", player=1)
    logged = {"type": "add", "name": "P1", "guys": False, "girls": False, "player": 1}
    party.commit(FORMAT.read_event({**logged, "phone": None, "at": party.now, "luck": 0}))
    assert party.seating == [0, 2, 3, 4, 1]


def test_the_final_points_list_this_games_leavers_after_those_who_stayed():
    party = Party()
    party.turn("3")
    party.turn("2", name=3)
    party.send("leave", player=0)
    party.send("stop")
    rows = [tuple(row.values()) for row in party.view()["ending"]["standings"]]
    assert rows == [(1, 0, False), (2, 0, False), (4, 0, False), (3, 1, False), (0, 1, True)]
    party.send("start")
    party.send("stop")
    assert [row["player"] for row in party.view()["ending"]["standings"]] == [1, 2, 3, 4]


def test_the_last_two_cannot_leave_a_game_but_can_stop_it(refused):
    party = Party(players=4)
    party.send("leave", player=1)
    party.send("leave", player=2)
    with refused("last_two"):
        party.send("leave", player=3)
    party.send("stop")
    assert party.view()["ending"]["kind"] == "stopped"


def test_a_waterfall_still_ends_when_the_last_in_the_chain_leaves():
    party = Party(players=4, settings=twos_do("waterfall"))
    party.pull("2")
    party.send("begin")
    for _ in range(3):
        party.send("pass")
    party.send("leave", player=3)
    party.send("pass")
    assert party.paid == ([0, 1, 2], [])
