from typing import get_args

import pytest

from kingclub.cup.state import NoticeKind
from kingclub.words import LANGUAGES, entry
from tests.support.cup import Party, phone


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
        assert party.view() | {"notice": None} == earlier


def test_undo_brings_back_a_leaver_but_never_sends_away_a_newcomer():
    party = Party(players=4)
    party.send("leave", player=2)
    party.send("add", name="Late")
    party.send("undo")
    assert party.seating == [0, 1, 2, 3, 4]


def test_everyone_is_told_who_undid_which_step():
    party = Party(room=True)
    party.send("pull", by=phone(0), slot=0)
    offered = [party.view(phone(player))["you"]["undo"] for player in (0, 3)]
    assert [offer["is_own"] for offer in offered] == [True, False]
    party.send("undo", by=phone(3), step=offered[1]["step"]["id"])
    notice = party.view(phone(1))["notice"]
    assert (notice["kind"], notice["player"]) == ("undone", 3)
    assert [notice["step"][key] for key in ("kind", "by", "player")] == ["pull", 0, 0]


def test_an_undo_applies_only_to_the_step_that_it_named(refused):
    party = Party(room=True)
    party.pull("3")
    shown = party.view(phone(3))["you"]["undo"]["step"]["id"]
    party.send("wedge")
    with refused("another_step"):
        party.send("undo", by=phone(3), step=shown)


@pytest.mark.parametrize(
    ("kind", "fields"),
    [(None, {}), ("stop", {}), ("leave", {"player": 2}), ("reseat", {"player": 2, "place": 0})],
)
def test_only_the_host_undoes_what_only_the_host_may_do(kind, fields, refused):
    party = Party(room=True)
    if kind:
        party.send(kind, **fields)
    assert party.view(phone(1))["you"]["undo"] is None
    with refused("host_only"):
        party.send("undo", by=phone(1))
    party.send("undo")
    assert party.view()["notice"]["step"]["kind"] == (kind or "start")


def test_undo_never_brings_back_somebody_who_chose_to_leave():
    party = Party(room=True)
    party.turn("3")
    party.pull("3")
    party.send("leave", by=phone(1), player=1)
    assert party.view()["notice"]["kind"] == "left"
    while party.view()["you"]["undo"]:
        party.send("undo")
        assert party.seating == [0, 2, 3, 4]
    assert party.view()["turn"] is None


def test_a_game_that_everyone_has_left_cannot_be_gone_back_to(refused):
    party = Party(room=True)
    party.send("stop")
    for player in range(5):
        party.send("leave", by=phone(player), player=player)
    with refused("nothing_to_undo"):
        party.send("undo")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_notice_has_its_words(language):
    assert set(get_args(NoticeKind)) <= set(entry(language, "cup.notice"))
