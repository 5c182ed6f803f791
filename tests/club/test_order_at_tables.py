"""Renaming and removing, as the people at open tables see it."""

import shutil
from contextlib import ExitStack
from dataclasses import replace

import pytest

from kingclub.club import removal, seasons
from kingclub.log_format import BLANK
from kingclub.tables import log, notices
from kingclub.tables.registry import TableRegistry
from tests.club.test_signing_out import NEVER, SIGNED_OUT, last_words
from tests.support.club import account_of, joined, link_of, new_table_of, text_of
from tests.support.order import host_does, tables_holding
from tests.support.server import QUICK, Visitor, running_club

RUDE = "Грубиян"


@pytest.fixture
def servers(database_url, tmp_path, empty_club):
    """Two nodes on PostgreSQL; on SQLite, the one server twice."""
    shutil.copytree(empty_club, tmp_path / "club")
    settings = replace(QUICK, beat_seconds=NEVER)
    with ExitStack() as stack:
        nodes = [
            stack.enter_context(running_club(tmp_path / "club", settings, database_url))
            for _ in range(2 if database_url else 1)
        ]
        yield nodes[0], nodes[-1]


def pad_of(keeper, *names):
    seats = {f"name{seat}": name for seat, name in enumerate(names)}
    return keeper.post("/pad", data={"rules": "dos", **seats})


def id_of(response):
    assert response.status_code == 200, text_of(response)
    return response.url.path.rpartition("/")[2]


def names_at(club, table_id):
    def listed(db):
        return db.execute(log.tables.select().filter_by(id=table_id)).one().summary

    return log.load_json(club.database.read_now(listed))["names"]


def rename(club, member, name):
    return member.post("/me/name", data={"handle": account_of(club, member).handle, "name": name})


@pytest.fixture
def evening(servers):
    """The rude member has a seat at each kind of table, and a friend on the other node looks on."""
    with ExitStack() as stack:
        rude, friend = (stack.enter_context(Visitor(node.url)) for node in servers)
        joined(rude, RUDE), joined(friend, "Anna")
        king = rude.new_table(company="friends", public="on")
        ids = king, new_table_of("cup", friend), id_of(pad_of(rude, RUDE, "B", "C", "D"))
        own = [stack.enter_context(rude.at_table(table_id)) for table_id in ids]
        own[1].do("join", name=RUDE)
        friends = [stack.enter_context(friend.at_table(table_id)) for table_id in ids]
        friends[0].do("sit")
        friends[1].do("join", name="Anna")
        assert all(RUDE in str(line.view) for line in friends)
        yield rude, own, friends


def test_a_command_renames_at_every_open_table(servers, evening):
    rude, own, friends = evening
    host_does(servers[0].database, "rename", RUDE, "Boris")
    for line in (*own, *friends):
        line.until(lambda view: "Boris" in str(view) and RUDE not in str(view))
    assert tables_holding(servers[0].database, RUDE) == {"host_log"}
    view = own[0].do("sit", seat=3)
    assert view["seats"][3]["name"] == "Boris"
    assert own[0].do("start")["stage"] == "draw"
    assert "Boris" in rude.get("/me").text


def test_a_command_removes_from_every_open_table(servers, evening):
    rude, own, friends = evening
    link = link_of(servers[0], rude)
    own[0].until(lambda view: "Anna" in str(view))
    own[0].do("start")
    host_does(servers[0].database, "remove", RUDE, "--yes")
    assert [last_words(line) for line in own] == [SIGNED_OUT] * 3
    for line in friends:
        line.until(lambda view: RUDE not in str(view))
    assert tables_holding(servers[0].database, RUDE) == set()
    assert rude.get(link).status_code == 404
    assert "Join" in text_of(rude.get("/me"))
    assert friends[0].play_until(lambda view: view["sheet"])


def test_a_member_who_was_just_shut_out_cannot_take_a_seat(club, visit, monkeypatch):
    monkeypatch.setattr(notices, "after", lambda db, number: [])
    rude, table_id = joined(visit(), RUDE), joined(visit(), "Anna").new_table(company="friends")
    with rude.at_table(table_id) as line:
        club.database.write_now(removal.shut_out, account_of(club, rude).id)
        line.socket.send('{"id": "x", "seq": 0, "command": {"type": "sit"}}')
        assert line.receive()["type"] != "view"
    assert names_at(club, table_id) == ["Anna"]


@pytest.mark.parametrize("is_seated", [False, True])
def test_a_member_who_was_just_renamed_sits_under_the_new_name(servers, monkeypatch, is_seated):
    async def unheard(registry, subject):
        pass

    monkeypatch.setattr(notices, "after", lambda db, number: [])
    monkeypatch.setattr(TableRegistry, "_check_sessions", unheard)
    monkeypatch.setattr(TableRegistry, "_reload", unheard)
    club = servers[0]
    with Visitor(club.url) as rude, Visitor(club.url) as host:
        table_id = joined(host, "Anna").new_table(company="friends")
        with joined(rude, RUDE).at_table(table_id) as line:
            if is_seated:
                line.do("sit", seat=1)
            host_does(club.database, "rename", RUDE, "Boris")
            line.do("sit", seat=3)
    assert names_at(club, table_id) == ["Anna", "Boris"]
    assert tables_holding(club.database, RUDE) == {"host_log"}


def test_the_rest_of_a_family_stays_signed_in(club, visit):
    home = joined(visit(), "Anna")
    home.post("/me", data={"name": RUDE, "family": True})
    host_does(club.database, "remove", RUDE, "--yes")
    assert account_of(club, home).name == "Anna"


def test_a_guest_is_found_by_the_name_that_they_go_by_at_a_cup(club, visit):
    guest, host = visit(), visit()
    cup = new_table_of("cup", host)
    guest.get(f"/cup/{cup}")
    with guest.at_table(cup) as own, host.at_table(cup) as line:
        own.do("join", name=RUDE)
        host_does(club.database, "rename", RUDE, "Boris")
        line.until(lambda view: "Boris" in str(view))
        assert (names_at(club, cup), account_of(club, guest).name) == (["Boris"], None)
        host_does(club.database, "remove", "Boris", "--yes")
        assert last_words(own) == SIGNED_OUT
    assert (names_at(club, cup), tables_holding(club.database, "Boris")) == ([], set())


def test_the_last_two_at_a_cup_keep_their_seats_without_the_name(club, visit):
    rude = joined(visit(), RUDE)
    cup = new_table_of("cup", rude)
    with rude.at_table(cup) as line:
        line.do("join", name=RUDE)
        for name in ("Anna", "B", "C"):
            line.do("add", name=name)
        line.do("start")
        for player in (2, 3):
            line.do("leave", player=player)
    host_does(club.database, "remove", RUDE, "--yes")
    assert names_at(club, cup) == [BLANK, "Anna"]


def test_a_barred_name_is_refused_wherever_one_is_typed(club, visit):
    anna, typed = joined(visit(), "Anna"), "г р у б и я н"
    pad, cup = id_of(pad_of(anna, "A", "B", "C", "D")), new_table_of("cup", anna)
    season = id_of(anna.post("/seasons", data={"title": "Winter", "pads": [pad]}))
    friends = {"rules": "dos", "company": "friends", "opponents": ["eeyore", "rabbit", "bock"]}
    host_does(club.database, "bar", RUDE)
    for refused in (
        visit().post("/me", data={"name": typed}),
        visit().post("/new", data=friends | {"name": typed}),
        visit().post(f"/table/{anna.new_table(company='friends')}/sit", data={"name": typed}),
        anna.post("/me", data={"name": typed, "family": True}),
        anna.post("/new", data=friends | {"title": typed, "public": "on"}),
        anna.post(f"/seasons/{season}/edit", data={"name.a": typed}),
        rename(club, anna, typed),
        pad_of(anna, "A", "B", typed, "D"),
    ):
        assert "is not allowed" in refused.text, refused.url
    assert tables_holding(club.database, typed) == set()
    players = {"type": "players", "names": ["A", typed, "C", "D"], "first_dealer": 0}
    joining = ((cup, {"type": kind, "name": typed}) for kind in ("join", "add"))
    for table_id, command in ((pad, players), *joining):
        with anna.at_table(table_id) as line:
            assert line.send(command)["reason"] == "input.name_barred"


def test_a_member_renames_themselves_on_their_page(club, visit):
    olga, boris = joined(visit(), "Olga"), joined(visit(), "Boris")
    assert 'href="/me/name"' in olga.get("/me").text
    assert 'value="Olga"' in olga.get("/me/name").text
    taken = rename(club, olga, "boris")
    assert (taken.status_code, 'value="Boris 2"' in taken.text) == (400, True)
    stolen = boris.post("/me/name", data={"handle": account_of(club, olga).handle, "name": "X"})
    assert stolen.status_code == 400
    with boris.at_table(olga.new_table(company="friends")) as line:
        assert "<b>" not in rename(club, olga, "<b>Ann").text.partition("<h1>")[2][:20]
        line.until(lambda view: view["seats"][0]["name"] == "<b>Ann")
    assert tables_holding(club.database, "Olga") == set()
    assert visit().get("/me/name").url.path == "/me"


def test_a_namesake_and_a_nickname_are_left_alone(club, visit):
    anna, other = joined(visit(), "Anna"), visit()
    cup, their_pad = new_table_of("cup", anna), id_of(pad_of(other, "Anna", "B", "C", "D"))
    with anna.at_table(cup) as line:
        line.do("join", name="Queen"), line.do("add", name="Anna")
    anna.get(f"/pad/{their_pad}")
    rename(club, anna, "Clara")
    assert (names_at(club, cup), names_at(club, their_pad)[0]) == (["Queen", "Anna"], "Anna")


def test_a_new_name_stays_apart_from_another_players_on_pads_and_in_seasons(club, visit):
    anna = joined(visit(), "Anna")
    alone, *pads = (id_of(pad_of(anna, "anna", other, "C", "D")) for other in ("B", "B", "Boris"))
    season = id_of(anna.post("/seasons", data={"title": "Winter", "pads": pads}))
    rename(club, anna, "Boris")
    assert [names_at(club, pad)[:2] for pad in pads] == [["Boris*", "B"], ["Boris*", "Boris"]]
    rename(club, anna, "Zoya")
    spellings = club.database.read_now(seasons.load, season).season.people.spellings
    assert sorted(spellings.values()) == ["B", "Boris", "C", "D", "Zoya"]
    assert [names_at(club, pad)[0] for pad in (alone, *pads)] == ["Zoya"] * 3
