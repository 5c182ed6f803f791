"""A socket lasts no longer than its browser's right to play as that member."""

import json
from dataclasses import replace

import pytest
from websockets.exceptions import ConnectionClosed

from kingclub.club import browsers
from kingclub.tables import log
from kingclub.web.identity import MEMBER_COOKIE
from tests.support.club import account_of, joined, link_of, new_table_of
from tests.support.server import QUICK, Visitor, has_the_turn, running_club

NEVER = 3600


def last_words(line):
    with pytest.raises(ConnectionClosed):
        while True:
            line.receive()
    closed = json.loads(line.heard[-1])
    return closed["reason"], closed["final"]


SIGNED_OUT = ("tables.signed_out", True)


@pytest.mark.parametrize("kind", ["king", "pad", "cup"])
@pytest.mark.parametrize("action", ["sign-out-elsewhere", "sign-out", "delete"])
def test_an_open_table_is_closed_and_does_not_open_again(club, visit, kind, action):
    anna, phone = joined(visit(), "Anna"), visit()
    phone.post(link_of(club, anna))
    handle, table_id = account_of(club, anna).handle, new_table_of(kind, anna)
    with phone.at_table(table_id) as line:
        (phone if action == "sign-out" else anna).post(f"/me/{action}", data={"handle": handle})
        assert last_words(line) == SIGNED_OUT
    with phone.at_table(f"{table_id}?as={handle}") as line:
        assert (last_words(line), line.view) == (SIGNED_OUT, None)


def test_the_browser_that_stays_and_the_rest_of_a_family_play_on(club, visit):
    anna, tablet = joined(visit(), "Anna"), joined(visit(), "Boris")
    with tablet.at_table(tablet.new_table()) as boris, anna.at_table(anna.new_table()) as own:
        tablet.post(link_of(club, anna))
        anna.post("/me/sign-out-elsewhere", data={"handle": account_of(club, anna).handle})
        for line in (boris, own):
            assert line.do("leave")["stage"] == "abandoned"


def test_a_tab_stays_with_its_member_after_a_family_switch(club, visit):
    home = joined(visit(), "Anna")
    table_id = home.new_table()
    with home.at_table(table_id) as line:
        handle = json.loads(line.heard[0])["member"]
    home.post("/me", data={"name": "Boris", "family": True})
    with home.at_table(f"{table_id}?as={handle}") as line:
        assert line.view["you"] == 0
    with home.at_table(table_id) as fresh_page:
        assert fresh_page.view["you"] is None
        notice = fresh_page.receive()
    assert notice == {"type": "switched", "watcher": "Boris", "player": "Anna", "handle": handle}


def test_a_public_handle_does_not_get_a_stranger_a_seat(club, visit):
    anna, boris = joined(visit(), "Anna"), joined(visit(), "Boris")
    with boris.at_table(f"{anna.new_table()}?as={account_of(club, anna).handle}") as line:
        assert (last_words(line), line.view) == (SIGNED_OUT, None)


def test_an_open_table_learns_the_name_that_its_guest_takes(visit):
    table_id, guest = joined(visit(), "Anna").new_table(company="friends"), visit()
    guest.get(f"/table/{table_id}")
    with guest.at_table(table_id) as line:
        joined(guest, "Boris")
        view = line.do("sit")
    assert view["seats"][view["you"]]["name"] == "Boris"


def test_signing_out_reaches_a_socket_on_another_server(postgres):
    url, settings = postgres.empty_database(), replace(QUICK, beat_seconds=NEVER)
    with (
        running_club(None, settings, url) as first,
        running_club(None, settings, url) as second,
        Visitor(first.url) as anna,
        Visitor(second.url) as phone,
    ):
        phone.post(link_of(first, joined(anna, "Anna")))
        table_id = anna.new_table()
        with phone.at_table(table_id) as line, anna.at_table(table_id) as own:
            own.take_turn()
            while line.seq < 1:  # so the second server is listening
                line.receive()
            anna.post("/me/sign-out-elsewhere", data={"handle": account_of(first, anna).handle})
            assert last_words(line) == SIGNED_OUT


@pytest.mark.parametrize("beat", [NEVER, 0.02], ids=["at its next command", "by itself"])
def test_a_server_that_missed_the_notice_still_closes_the_socket(postgres, beat):
    settings = replace(QUICK, beat_seconds=beat)
    with running_club(None, settings, postgres.empty_database()) as club, Visitor(club.url) as anna:
        table_id = joined(anna, "Anna").new_table()
        session = anna.cookies[MEMBER_COOKIE], account_of(club, anna).id
        with anna.at_table(table_id) as line:
            club.database.write_now(browsers.release, *session)
            if beat == NEVER:
                line.socket.send(json.dumps({"id": "x", "seq": 0, "command": {"type": "leave"}}))
            assert last_words(line) == SIGNED_OUT
        assert club.database.read_now(log.latest_seqs, [table_id]) == {table_id: 0}


def test_a_hint_is_for_the_member_who_opened_the_table(club, visit):
    home = joined(visit(), "Anna")
    table_id, handle = home.new_table(), account_of(club, home).handle
    with home.at_table(table_id) as line:
        line.play_until(has_the_turn)
        line.do("forfeit")
    home.post("/me", data={"name": "Boris", "family": True})
    for asker, status in ((home, 200), (joined(visit(), "Clara"), 400)):
        assert asker.post(f"/table/{table_id}/hint?as={handle}").status_code == status
