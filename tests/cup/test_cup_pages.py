import json
import re
import time

import pytest

from kingclub.club.guests import IDLE_GUEST_SECONDS, forget_idle_guests
from kingclub.cup.settings import ACTION_NAMES
from kingclub.words import LANGUAGES, entry, topic
from tests.support.server import Visitor, running_club


def new_party(visitor, **form):
    return visitor.post("/cup", data=form).url.path.rpartition("/")[2]


@pytest.mark.parametrize(
    ("kept", "fingers"),
    [(json.dumps({"fingers": 3}), 3), ("{spoilt", 5), (json.dumps({"actions": {"X": {}}}), 5)],
)
def test_a_kept_set_is_used_unless_it_is_spoilt(club, kept, fingers):
    with Visitor(club.url) as host, host.at_table(new_party(host, kept=kept)) as line:
        assert line.view["settings"]["fingers"] == fingers


def test_house_rules_outlive_the_browsers_storage_and_drinks_do_not(visit):
    host, stranger = visit(), visit()
    with host.at_table(new_party(host)) as line:
        line.do("house", house={"dares": ["Bow"], "stakes": "drinks", "adults": True})
    for stale in ("{}", json.dumps({"dares": ["Hop"]})):
        with host.at_table(new_party(host, kept=stale)) as line:
            settings = line.view["settings"]
            assert (settings["dares"], settings["stakes"]) == (["Bow"], "forfeits")
    with stranger.at_table(new_party(stranger)) as line:
        assert line.view["settings"]["dares"] == []


def test_house_rules_that_only_the_browser_had_are_copied_to_the_server(visit):
    host = visit()
    new_party(host, kept=json.dumps({"fingers": 3}))
    with host.at_table(new_party(host)) as line:
        assert line.view["settings"]["fingers"] == 3


def test_a_guest_is_not_forgotten_while_the_club_has_their_house_rules(club, visit):
    host = visit()
    with host.at_table(new_party(host, kept=json.dumps({"fingers": 3}))) as line:
        for name in "ABCD":
            line.do("add", name=name)
        line.do("start")
        line.do("stop")
    club.database.write_now(forget_idle_guests, time.time() + 2 * IDLE_GUEST_SECONDS)
    with host.at_table(new_party(host)) as line:
        assert line.view["settings"]["fingers"] == 3


def test_a_party_survives_a_restart(tmp_path):
    with running_club(tmp_path) as club, Visitor(club.url) as host:
        party = new_party(host)
        with host.at_table(party) as line:
            for name in "ABCD":
                line.do("add", name=name)
            line.do("start")
            before = line.do("pull", slot=7)
    with (
        running_club(tmp_path) as club,
        Visitor(club.url, cookies=host.cookies) as back,
        back.at_table(party) as line,
    ):
        assert line.view == before


def test_a_table_of_king_is_not_a_party(club):
    with Visitor(club.url) as visitor:
        assert visitor.get(f"/cup/{visitor.new_table()}").status_code == 404


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_action_is_explained_and_no_wording_names_an_amount_to_drink(language):
    assert tuple(entry(language, "cup.action")) == ACTION_NAMES
    amounts = (
        r"\b(shots?|sips|gulps?|chug|pints?|down it|до дна|залпом|рюмк\w+|глотк\w+|fondip|yudum)\b"
    )
    assert not re.search(amounts, str([topic(language, name) for name in ("cup", "cup_prompts")]))
