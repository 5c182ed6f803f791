from dataclasses import replace

import pytest

from kingclub.refusal import Refusal
from tests.support.cup import CALM, Party, twos_do


def test_you_hits_one_other_player(refused):
    party = Party()
    party.pull("2")
    with refused("somebody_else"):
        party.send("name", player=0)
    with refused("not_now"):
        party.send("wedge")
    party.send("name", player=3)
    assert party.paid == ([3], [])


def test_me_hits_the_drawer_and_the_turn_goes_clockwise():
    party = Party()
    party.pull("3")
    assert party.paid == ([0], [])
    party.send("wedge")
    view = party.view()
    assert (view["turn"]["player"], len(view["ring"]["cards"])) == (1, 51)
    assert [player["points"] for player in view["players"]] == [1, 0, 0, 0, 0]


@pytest.mark.parametrize("rank", "47")
def test_on_one_phone_the_table_names_the_slowest(rank):
    party = Party()
    party.pull(rank)
    party.send("name", player=0)
    assert party.paid == ([0], [])


@pytest.mark.parametrize(("rank", "payers"), [("5", [0, 2]), ("6", [1, 2])])
def test_guys_and_girls_hit_only_those_who_count_themselves_in(rank, payers):
    party = Party()
    for player, guys, girls in [(0, True, False), (1, False, True), (2, True, True)]:
        party.send("groups", player=player, guys=guys, girls=girls)
    party.pull(rank)
    assert party.paid == (payers, [])


def test_dates_that_share_a_player_merge_and_pay_together_once():
    party = Party()
    party.turn("8", name=3)
    party.turn("8", name=4)
    assert party.view()["dates"] == [[0, 3], [1, 4]]
    party.pull("2")
    party.send("name", player=3)
    assert party.paid == ([3], [0])
    party.send("wedge")
    party.turn("8", name=1)
    assert party.view()["dates"] == [[0, 1, 3, 4]]
    party.pull("3")
    assert party.paid == ([4], [0, 1, 3])
    assert [player["points"] for player in party.view()["players"]] == [2, 1, 0, 2, 1]


def test_with_the_usual_swap_only_the_newest_date_holds():
    party = Party(settings=twos_do("newest_date"))
    party.turn("2", name=3)
    party.turn("2", name=4)
    assert party.view()["dates"] == [[1, 4]]


@pytest.mark.parametrize(("rank", "speakers"), [("9", [1, 2, 3, 0]), ("T", [0, 1, 2, 3])])
def test_rhyme_starts_after_the_drawer_and_categories_with_them(rank, speakers, refused):
    party = Party(players=4)
    party.pull(rank)
    party.send("begin", topic=" cat ")
    for speaker in speakers:
        assert (party.task["speaker"], party.task["topic"]) == (speaker, "cat")
        party.send("pass")
    with refused("not_now"):
        party.send("pass", back=True)
    party.send("name", player=2)
    assert party.paid == ([2], [])


def test_in_drive_a_screech_sends_the_signal_back():
    party = Party(settings=twos_do("drive"))
    party.pull("2")
    party.send("begin", topic="bus", direction=-1)
    route = []
    for back in (False, False, True, False, False, True):
        party.send("pass", back=back)
        route.append(party.task["speaker"])
    assert route == [4, 3, 4, 0, 1, 0]


def test_never_have_i_ever_ends_with_all_the_hands_that_one_statement_empties(refused):
    party = Party(settings={**twos_do("never"), "fingers": 2})
    party.pull("2")
    with refused("own_statement"):
        party.send("own_up", player=0, statement=0, has=True)
    for player, has in [(2, True), (3, True), (4, True), (4, False)]:
        party.send("own_up", player=player, statement=0, has=has)
    party.send("pass")
    assert (party.task["fingers"], party.task["speaker"]) == ([2, 2, 1, 1, 2], 1)
    with refused("too_late"):
        party.send("own_up", player=2, statement=0, has=True)
    for player in (2, 3, 4):
        party.send("own_up", player=player, statement=1, has=True)
    party.send("pass")
    assert party.paid == ([2, 3], [])


@pytest.mark.parametrize(("direction", "order"), [(1, [0, 1, 2, 3]), (-1, [0, 3, 2, 1])])
def test_a_waterfall_stops_in_order_from_the_drawer_and_everyone_pays(direction, order):
    party = Party(players=4)
    party.pull("A")
    party.send("begin", direction=direction)
    assert party.task["order"] == order
    for player in order:
        assert party.task["speaker"] == player
        party.send("pass")
    assert party.paid == ([0, 1, 2, 3], [])


@pytest.mark.parametrize(("rank", "role"), [("J", "thumb"), ("Q", "question")])
def test_a_masters_card_is_wedged_late_by_the_deposed_master(rank, role, refused):
    party = Party()
    with refused("no_master"):
        party.send("catch", reason=role, player=1)
    party.turn(rank)
    first = party.view()["masters"][role]
    assert (first["player"], party.view()["can"]["cards"]) == (0, [])
    with refused("somebody_else"):
        party.send("catch", reason=role, player=0)
    party.send("catch", reason=role, player=2)
    assert party.paid == ([2], [])
    party.pull(rank)
    party.commit(replace(party.decide("wedge"), popped=True))
    view = party.view()
    assert (view["masters"][role]["player"], view["can"]["cards"]) == (1, [first["card"]])
    assert (view["ending"]["kind"], view["ending"]["loser"]) == ("can", 0)


def test_rules_pile_up_and_kings_are_wedged_at_once(refused):
    party = Party()
    with refused("no_rules"):
        party.send("catch", reason="rule", player=1)
    for text in ("No names", "No pointing"):
        party.pull("K")
        with refused("no_text"):
            party.send("write", text=" ")
        party.send("write", text=text)
        party.send("wedge")
    view = party.view()
    assert view["rules"] == [
        {"author": 0, "text": "No names"},
        {"author": 1, "text": "No pointing"},
    ]
    assert len(view["can"]["cards"]) == 2
    party.send("catch", reason="rule", player=0)
    assert party.paid == ([0], [])


def test_social_hits_everyone():
    party = Party(settings=twos_do("social"))
    party.pull("2")
    assert party.paid == ([0, 1, 2, 3, 4], [])


@pytest.mark.parametrize(
    ("payer", "named", "points"),
    [
        ("drawer", None, [1, 0, 0, 0]),
        ("chosen", 2, [0, 0, 1, 0]),
        ("loser", 0, [1, 0, 0, 0]),
        ("everyone", None, [1, 1, 1, 1]),
        ("nobody", None, [0, 0, 0, 0]),
    ],
)
def test_an_action_that_the_players_wrote_hits_whom_they_said(payer, named, points):
    party = Party(players=4, settings=twos_do("custom", title="Statues", payer=payer))
    party.turn("2", name=named)
    assert [player["points"] for player in party.view()["players"]] == points


def test_changing_the_house_rules_leaves_the_card_in_hand_alone():
    party = Party()
    party.pull("2")
    party.send("house", house=twos_do("social"))
    assert party.view()["turn"]["action"]["name"] == "you"


def test_the_players_own_dares_replace_the_built_in_ones():
    party = Party(settings={**CALM, "dares": ["Bow", " ", "Hop"]})
    party.pull("3")
    bill = party.view()["bills"][0]
    party.send("redare", bill=bill["id"])
    assert {bill["dare"], party.view()["bills"][0]["dare"]} == {"Bow", "Hop"}


def test_drinks_are_for_adults_are_never_counted_and_can_be_skipped(refused):
    assert Party(settings={}).view()["settings"]["stakes"] == "forfeits"
    with refused("adults_only"):
        Party(settings={"stakes": "drinks"})
    party = Party(settings={**CALM, "stakes": "drinks", "adults": True})
    party.pull("3")
    party.send("skip", bill=party.view()["bills"][0]["id"], player=0)
    assert party.view()["bills"][0]["skipped"] == [0]
    assert {player["points"] for player in party.view()["players"]} == {None}


@pytest.mark.parametrize(
    ("settings", "key"),
    [
        ({"actions": {"1": {"name": "me"}}}, "no_such_rank"),
        ({"actions": {"2": {"name": "dance"}}}, "malformed"),
        ({"fingers": 0}, "malformed"),
    ],
)
def test_house_rules_that_make_no_sense_are_refused(settings, key, refused):
    with refused(key):
        Party(settings=settings)


@pytest.mark.parametrize(
    ("settings", "english", "russian"),
    [
        ({"actions": {"Q": {"name": "custom"}}}, "Card Q, its name. Give", "Карта Д, название."),
        (
            {"actions": {"T": {"name": "custom", "title": "Hop", "text": "x" * 141}}},
            "Card 10, what happens. That is too long: the limit is 140",
            "Карта 10, что нужно сделать.",
        ),
        ({"dares": ["Bow", "", "x" * 141]}, "Dares, line 3. That is too long", "Фанты, строка 3."),
        (
            {"grand_forfeits": ["x"] * 41},
            "Grand forfeits, line 41. A list can hold up to 40 dares",
            "Главные фанты, строка 41.",
        ),
        (
            {"dares": ["x" * 140] * 40},
            "Dares, line 29. A list can hold up to 4000 characters",
            "Фанты, строка 29.",
        ),
    ],
)
def test_a_fault_in_the_house_rules_names_its_card_or_line(settings, english, russian):
    with pytest.raises(Refusal) as caught:
        Party().send("house", house=settings)
    assert caught.value.reason.spoken("en").startswith(english)
    assert caught.value.reason.spoken("ru").startswith(russian)
