"""What a guest has begun follows them through a private link."""

import json

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.club import account_of, joined, link_of, new_table_of, text_of
from tests.support.house_rules import GRANNYS_FILE


@pytest.fixture
def anna(visit):
    return joined(visit(), "Anna")


@pytest.mark.parametrize(
    ("kind", "list_page"), [("king", "/lobby"), ("pad", "/pad"), ("cup", "/me")]
)
def test_a_guests_table_becomes_the_members_on_every_device(club, visit, anna, kind, list_page):
    phone, link = visit(), link_of(club, anna)
    table_id = new_table_of(kind, phone)
    with phone.at_table(table_id) as line:
        as_guest = line.view
    assert "will come with you" in phone.get(link).text
    phone.post(link)
    (stranger := visit()).post("/play")
    with stranger.at_table(table_id) as line:
        as_watcher = line.view
    own_keys = [key for key in ("you", "keeper") if as_guest.get(key) != as_watcher.get(key)]
    assert own_keys
    for device in (phone, anna):
        assert table_id in device.get("/me").text
        assert table_id in device.get(list_page).text
        with device.at_table(table_id) as line:
            assert [line.view[key] for key in own_keys] == [as_guest[key] for key in own_keys]


def test_a_game_open_in_another_tab_goes_on_and_is_booked_to_the_member(club, visit, anna):
    table_id = (phone := visit()).new_table()
    with phone.at_table(table_id) as line:
        sheet = line.play_until(lambda view: view["stage"] == "summary")["sheet"]
        guest = json.loads(line.heard[0])["member"]
        phone.post(link_of(club, anna))
        with pytest.raises(ConnectionClosed):
            line.until(lambda view: False)
        assert json.loads(line.heard[-1])["type"] != "closed"
    with phone.at_table(f"{table_id}?as={guest}") as line:
        assert (line.view["you"], line.view["sheet"]) == (0, sheet)
        line.do("leave")
    assert account_of(club, anna).games == 1


def test_somebody_elses_game_can_be_left_with_the_guest(club, visit, anna):
    table_id = (tablet := visit()).new_table()
    guest = account_of(club, tablet)
    card = tablet.post(link_of(club, anna), data={"keep_apart": "on"}).text
    assert (table_id in card, guest.handle in card) == (False, True)
    assert table_id in tablet.post("/me/switch", data={"handle": guest.handle}).text


@pytest.mark.parametrize(
    ("path", "form"),
    [("/house-rules", {"files": {"file": GRANNYS_FILE}}), ("/drills/dos/no-king", {})],
)
def test_a_guest_with_no_game_can_still_keep_their_things_or_delete_them(
    club, visit, anna, path, form
):
    tablet, link = visit(), link_of(club, anna)
    tablet.post("/me")
    assert "keep_apart" not in tablet.get(link).text
    assert "/me/delete" not in tablet.get("/me").text
    assert tablet.post(path, **form).status_code == 200
    guest = account_of(club, tablet)
    card = tablet.get("/me")
    assert "/me/delete" in card.text
    assert "here as a guest" in text_of(card)
    assert "Signing out" not in text_of(card) and "$0" not in text_of(card)
    assert "keep_apart" in tablet.get(link).text
    assert guest.handle in tablet.post(link, data={"keep_apart": "on"}).text


def test_a_named_members_tables_never_move(club, visit, anna):
    table_id = (tablet := joined(visit(), "Boris")).new_table()
    tablet.post(link_of(club, anna))
    assert table_id not in anna.get("/me").text


def test_a_table_that_knows_both_stays_with_the_guest(club, visit, anna):
    table_id = new_table_of("cup", phone := visit())
    guest = account_of(club, phone)
    with anna.at_table(table_id) as line:
        line.do("join", name="Anna")
    assert guest.handle in phone.post(link_of(club, anna)).text
    assert table_id in phone.post("/me/switch", data={"handle": guest.handle}).text


def test_a_dead_link_moves_nothing(club, visit, anna):
    table_id, dead = (phone := visit()).new_table(), link_of(club, anna)
    link_of(club, anna)
    assert phone.post(dead).status_code == 404
    assert table_id in phone.get("/me").text


@pytest.mark.parametrize("way", ["link", "name"])
def test_a_guests_seat_shows_the_name_that_they_come_by(club, visit, anna, way):
    table_id = (phone := visit()).new_table()
    with joined(visit(), "Boris").at_table(table_id) as watching:
        assert watching.view["seats"][0]["name"] is None
        phone.post(link_of(club, anna)) if way == "link" else joined(phone, "Clara")
        name = watching.until(lambda view: view["seats"][0]["name"])["seats"][0]["name"]
    assert name == account_of(club, phone).name


def test_so_does_a_rematch_at_a_table_that_they_had_left_by_then(visit):
    table_id = (phone := visit()).new_table()
    with phone.at_table(table_id) as line:
        line.do("leave")
    joined(phone, "Clara").post(f"/table/{table_id}/rematch")
    with phone.at_table(table_id) as line:
        assert (line.view["stage"], line.view["seats"][0]["name"]) == ("draw", "Clara")
