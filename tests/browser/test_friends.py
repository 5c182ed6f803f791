"""A table with friends, through the pages."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, assert_accessible
from tests.support.table_page import INSTANT, next_control, press

SETTINGS = INSTANT | {"explain": False}
MARKUP = "<img src=x>&<b>Ann"


@pytest.fixture
def onlooker(visit):
    visitor = visit()
    visitor.post("/me", data={"name": "Onlooker"})
    return visitor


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
    expect(guest.locator("dialog input")).to_have_value(f"{MARKUP} 2")
    assert_accessible(guest)
    with guest.expect_navigation():
        guest.keyboard.press("Enter")
    expect(host.locator(".seat-list")).to_contain_text(f"{MARKUP} 2")
    expect(guest.locator(".seat-list")).to_contain_text("that’s you")
    assert host.input_value(".share input") == host.url
    assert_accessible(host)
    host.click("[data-key=start]")
    return host, guest


def play_until_turn_of(seat, pages, spectator, is_enough=lambda: True):
    """A spectator's socket says whose page to press next."""
    with spectator.at_table(pages[0].url.rpartition("/")[2]) as line:
        while True:
            view = line.until(lambda view: view["board"] and view["board"]["turn"] in pages)
            turn, seq = view["board"]["turn"], line.seq
            control = next_control(pages[turn])
            if turn == seat and is_enough():
                return
            press(pages[turn], control)
            line.until(lambda _, seq=seq: line.seq > seq)


def test_friends_join_by_link_react_undo_by_consent_and_are_watched(open_page, onlooker):
    host, guest = gathered(open_page)
    spectator = open_page(host.url, preferences=SETTINGS)
    undo = host.locator("#tools [data-key=undo]:enabled")
    play_until_turn_of(0, {0: host, 2: guest}, onlooker, undo.count)
    expect(spectator.locator("#prompt [data-key=take-seat]")).to_be_visible()
    expect(spectator.locator(".held")).to_have_count(0)

    guest.click("#tools [data-key=react]")
    guest.get_by_role("button", name="Well played!").click()
    expect(host.locator("#announcer")).to_contain_text("Well played!")

    held = host.locator(".held").count()
    undo.click()
    expect(guest.locator("#notice")).to_contain_text(f"{MARKUP} asks to take a move back")
    guest.click("[data-key=allow]")
    expect(host.locator(".held")).to_have_count(held + 1)


def test_a_phone_that_lost_its_network_says_so_and_catches_up(open_page, onlooker):
    host, guest = gathered(open_page)
    play_until_turn_of(2, {0: host, 2: guest}, onlooker)
    guest.context.set_offline(True)
    expect(guest.locator("#connection")).to_contain_text("Reconnecting")
    press(guest, next_control(guest))
    guest.context.set_offline(False)
    expect(guest.locator("#connection")).to_be_empty()
    expect(host.locator("[data-side=top] .backs .card")).to_have_count(7)


def test_the_form_keeps_the_latest_opponents_and_offers_the_cheat_only_where_she_plays(open_page):
    page = open_page("/new?rules=dos&everything=false")
    cheat = page.locator("[value=yaga]")
    expect(cheat).to_be_disabled()
    page.eval_on_selector("[name='options.dos'][value=everything]", "box => box.click()")
    for character in ("owl", "yaga", "cat", "bock"):
        page.check(f"[name=opponents][value={character}]")
    expect(page.locator("[name=opponents]:checked")).to_have_count(3)
    expect(page.locator("[value=owl]")).not_to_be_checked()
    page.check("[name=company][value=friends]")
    expect(cheat).not_to_be_checked()
