"""Keeping order at a table and at a party, through the pages."""

import json
from concurrent.futures import ThreadPoolExecutor

from playwright.sync_api import expect

from tests.support.browser import assert_accessible
from tests.support.club import joined
from tests.support.cup_page import enter, key, room_of
from tests.support.measuring import NARROW_PHONE, assert_in_sight
from tests.support.order import host_does
from tests.support.toasts import expect_toast


def host_does_meanwhile(club, *arguments):
    """The command starts an event loop, and this thread has Playwright's."""
    with ThreadPoolExecutor() as pool:
        pool.submit(host_does, club.database, *arguments).result()


def test_a_host_removes_a_player_by_keyboard_and_lets_them_back_in(club, page_of, visit):
    ann, bob = joined(visit(), "Ann"), joined(visit(), "Bob")
    table = ann.new_table(company="friends")
    host, guest = page_of(ann, table, size=NARROW_PHONE), page_of(bob, table, expected=["403"])
    guest.click("[data-key=sit-2]")
    with host.expect_response("**/people*"):
        host.press("[data-key=remove-2]", "Enter")
    host_does_meanwhile(club, "rename", "Bob", "Bobby")
    expect(host.locator(".seat-list")).to_contain_text("Bobby")
    expect(host.get_by_role("button", name="Cancel")).to_be_focused()
    host.keyboard.press("Tab")
    host.keyboard.press("Enter")
    expect(guest.locator("main")).to_contain_text("The host has sent you away")
    expect(guest.locator("#table")).to_have_count(0)
    expect(guest.get_by_role("button", name="Go back")).to_be_visible()
    with guest.expect_popup() as new_tab:
        guest.evaluate("() => { open(location.href); }")
    expect(new_tab.value.locator("main .button")).to_have_text(["To the front page"])

    host.press("[data-key=people]", "Enter")
    host.press("[data-key=lock]", "Enter")
    expect(host.locator("[data-key=unlock]")).to_be_focused()
    assert_in_sight(host, "[data-key=readmit]")
    assert_accessible(host)
    with expect_toast(host, "Bobby may come back.", "dialog [role=alert]"):
        host.press("[data-key=readmit]", "Enter")
    expect(host.locator("[data-people=watchers]")).to_contain_text("Bob")
    expect(host.locator(".people")).to_be_focused()
    guest.reload()
    guest.click("[data-key=sit-1]")
    expect(host.locator("[data-people=players]")).to_contain_text("Bob")


def test_a_mute_outlasts_a_reload_and_a_change_of_seat(page_of, visit):
    ann, bob, cat = (joined(visit(), name) for name in ("Ann", "Bob", "Cat"))
    table = ann.new_table(company="friends")
    with bob.at_table(table) as bobs, cat.at_table(table) as cats:

        def react(line, reaction):
            line.socket.send(json.dumps({"react": reaction}))
            while line.receive().get("reaction") != reaction:
                pass

        def flip_mute():
            page.click("[data-key=react]")
            page.get_by_role("switch", name="Mute Bob").click()

        bobs.do("sit", seat=1)
        cats.do("sit", seat=2)
        page = page_of(ann, table)
        flip_mute()
        assert_accessible(page)
        bobs.do("sit", seat=3)
        page.reload()
        expect(page.locator("[data-key=remove-3]")).to_be_visible()
        react(bobs, "hurry")
        react(cats, "hello")
        expect(page.locator("#announcer")).to_have_text("Cat: Hello!")
        flip_mute()
        react(bobs, "thanks")
        expect(page.locator("#announcer")).to_contain_text("Bob: Thank you!")


def test_an_open_table_keeps_no_old_name_or_title(club, page_of, visit):
    ann, bob = joined(visit(), "Ann"), joined(visit(), "Grumbler")
    table = bob.new_table(company="friends", public="on", title="Grumbler's den")
    page = page_of(ann, table)
    page.click("[data-key=sit-1]")
    with bob.at_table(table) as bobs:
        bobs.socket.send(json.dumps({"react": "hello"}))
        expect(page.locator("#announcer")).to_have_text("Grumbler: Hello!")
        page.click("[data-key=react]")
        expect(page.get_by_role("switch")).to_have_text("Mute Grumbler")
        host_does_meanwhile(club, "rename", "Grumbler", "Mumbler")
        page.get_by_role("switch", name="Mute Mumbler").click()
        expect(page.get_by_role("switch")).to_be_checked()
        host_does_meanwhile(club, "remove", "Mumbler", "--yes")
    expect(page.get_by_role("switch")).to_have_count(0)
    expect(page).to_have_title("— · The King Club")
    assert "umbler" not in page.content()


def test_a_partys_host_chooses_between_freeing_a_seat_and_sending_away(open_page):
    host, guest = room_of(open_page, 2, {}, size=NARROW_PHONE, expected=["403"])
    key(host, "leave-1").press("Enter")
    enter(key(host, "unseat"))
    expect(guest.locator("[data-command=join]")).to_be_visible()
    guest.fill("[data-command=join] input", "Boris")
    guest.keyboard.press("Enter")
    with host.expect_response("**/people*"):
        key(host, "leave-2").press("Enter")
    key(guest, "leave-2").press("Enter")
    enter(guest.locator("dialog .primary"))
    expect(host.locator(".players li")).to_have_count(1)
    assert_in_sight(host, ".removal .button")
    key(host, "send_away").press("Enter")
    expect(guest.locator("main")).to_contain_text("The host has sent you away")
