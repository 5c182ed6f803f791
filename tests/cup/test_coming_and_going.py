from tests.support.cup import Party, twos_do


def seated(party):
    return [player["id"] for player in party.view()["players"]]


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
    assert (seated(party), party.view()["turn"]["player"]) == ([0, 4, 1, 2, 3], 4)


def test_a_leaver_takes_their_turn_dates_and_office_but_not_their_rule():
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


def test_a_player_who_comes_back_has_their_points():
    party = Party()
    party.turn("3")
    party.send("leave", player=0)
    party.send("add", name="P0")
    assert (seated(party)[-1], party.view()["players"][-1]["points"]) == (0, 1)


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


def test_undo_takes_back_each_step_of_a_turn():
    party = Party()
    views = []
    for step in (lambda: party.pull("2"), lambda: party.send("name", player=2)):
        views.append(party.view())
        step()
    views.append(party.view())
    party.send("wedge")
    for earlier in reversed(views):
        party.send("undo")
        assert party.view() == earlier


def test_undo_brings_back_a_leaver_but_never_sends_away_a_newcomer():
    party = Party(players=4)
    party.send("leave", player=2)
    party.send("add", name="Late")
    party.send("undo")
    assert seated(party) == [0, 1, 2, 3, 4]
