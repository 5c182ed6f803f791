"""A table with friends, through the pages."""

from playwright.sync_api import expect

from tests.support.browser import PHONE, assert_accessible
from tests.support.table_page import INSTANT, NEXT_CONTROL, next_control, press

SETTINGS = INSTANT | {"explain": False}
MARKUP = "<img src=x>&<b>Ann"


def gathered(open_page):
    host = open_page("/new?friends=1", preferences=SETTINGS)
    host.fill("[name=name]", MARKUP)
    host.fill("[name=title]", "<script>alert(1)</script>")
    host.check("[name=public]")
    host.click("#new-game .start button")
    guest = open_page(
        "/lobby", size=PHONE, preferences=SETTINGS, expected=["WebSocket", "ERR_INTERNET"]
    )
    expect(guest.locator(".table-list")).to_contain_text("<script>alert(1)</script>")
    guest.click(".table-list a")
    guest.click("[data-key=sit-2]")
    guest.fill("dialog input", MARKUP.upper())
    guest.keyboard.press("Enter")
    expect(guest.locator("dialog input")).to_have_value(f"{MARKUP.upper()} 2")
    assert_accessible(guest)
    guest.keyboard.press("Enter")
    expect(host.locator(".seat-list")).to_contain_text(f"{MARKUP.upper()} 2")
    expect(guest.locator(".seat-list")).to_contain_text("that’s you")
    assert host.input_value(".share input") == host.url
    assert_accessible(host)
    host.click("[data-key=start]")
    return host, guest


def play_until(pages, is_done):
    while not is_done():
        for page in pages:
            if page.locator(NEXT_CONTROL).count() and not is_done():
                press(page, next_control(page))
                page.wait_for_timeout(50)


def test_friends_join_by_link_react_undo_by_consent_and_are_watched(open_page):
    host, guest = gathered(open_page)
    spectator = open_page(host.url, preferences=SETTINGS)
    undo = host.locator("#tools [data-key=undo]:enabled")
    play_until([host, guest], undo.count)
    expect(spectator.locator("#prompt [data-key=take-seat]")).to_be_visible()
    expect(spectator.locator(".held")).to_have_count(0)

    guest.click("#tools [data-key=react]")
    guest.get_by_role("button", name="Well played!").click()
    expect(host.locator("#announcer")).to_contain_text("Well played!")

    play_until(
        [], lambda: host.locator(NEXT_CONTROL).count() or guest.locator(NEXT_CONTROL).count()
    )
    held = host.locator(".held").count()
    undo.click()
    expect(guest.locator("#notice")).to_contain_text(f"{MARKUP} asks to take a move back")
    guest.click("[data-key=allow]")
    expect(host.locator(".held")).to_have_count(held + 1)


def test_a_phone_that_lost_its_network_says_so_and_catches_up(open_page):
    host, guest = gathered(open_page)
    play_until([host], guest.locator(".held.legal").count)
    guest.context.set_offline(True)
    expect(guest.locator("#connection")).to_contain_text("Reconnecting")
    press(guest, next_control(guest))
    guest.context.set_offline(False)
    expect(guest.locator("#connection")).to_be_empty()
    expect(host.locator("[data-side=top] .backs .card")).to_have_count(7)
