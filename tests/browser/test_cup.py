"""King's Cup in a real browser."""

import pytest
from playwright.sync_api import expect

from kingclub.cup import races
from kingclub.cup.game import KingsCup
from kingclub.king.cards import RANKS
from tests.support.browser import PHONE, assert_accessible, assert_fits_the_width
from tests.support.cup import CALM
from tests.support.cup_page import (
    NAMES,
    answer,
    do_task,
    enrol,
    enter,
    every_card,
    key,
    one_phone,
    press,
    pull,
    room_of,
    steady_parties,
    type_name,
    whose_turn,
)
from tests.support.server import PATIENCE
from tests.support.taps import TOUCH_SCREEN, tap_repeatedly
from tests.support.toasts import expect_toast


@pytest.fixture(autouse=True)
def steady(monkeypatch):
    steady_parties(monkeypatch)


@pytest.mark.on_request
@pytest.mark.both_homes(on_request=True)
def test_a_party_on_one_phone_plays_the_whole_deck_through_a_reload(open_page):
    swaps = {"5": {"name": "drive"}, "6": {"name": "never"}}
    page = one_phone(open_page, {**CALM, "actions": swaps, "fingers": 1})
    key(page, "start").click()
    titles = set()
    for cards_left in range(52, 0, -1):
        if cards_left == 26:
            page.reload()
        expect(page.locator("#cards-left")).to_contain_text(str(cards_left))
        key(page, "next-card").press("Enter")
        enter(key(page, "go"))
        title = page.inner_text(".drawn h2")
        # Each action is pressed through once, which shows that its buttons are in reach.
        push = enter if title in titles else press
        titles.add(title)
        while page.get_attribute("#game", "data-step") == "task":
            do_task(page, push)
        push(key(page, "go"))
    assert len(titles) == 13
    expect(page.locator(".ending")).to_have_text("All 52 cards, and nobody loses!")
    expect(page.locator("#standing .rules span")).to_have_count(4)
    expect(page.locator(".master .card")).to_have_count(2)
    assert sorted(page.locator(".ledger th").all_inner_texts()) == sorted(NAMES[:4])
    assert_accessible(page)
    assert_fits_the_width(page)
    points = page.locator(".ledger td").last.bounding_box()
    assert points["x"] + points["width"] <= PHONE["width"]
    expect(page.locator("#panel").get_by_role("link", name="Back to the club")).to_be_visible()


def test_a_room_of_five_races_on_its_phones_until_the_ring_breaks(open_page):
    phones = room_of(open_page, 5, every_card("floor", ring_breaks=True))
    assert_accessible(phones[0])
    key(phones[0], "start").click()
    for cards_left in range(52, 0, -1):
        drawer, others = whose_turn(phones, cards_left)
        expect(key(others[0], "go")).to_have_count(0)
        expect(drawer.locator("dialog.race")).to_have_count(0)
        # Digging at one spot, with a finger on the picture.
        box = drawer.locator(".scene").bounding_box()
        radius = min(box["width"], box["height"]) / 2
        drawer.mouse.click(
            box["x"] + box["width"] / 2, box["y"] + box["height"] / 2 - radius * 0.98
        )
        press(key(drawer, "go"))
        if drawer.locator(".ending").count():
            break
        if cards_left == 52:
            assert_accessible(drawer)
        for page in others:
            page.click("[data-way=floor]")
        expect(others[0].locator(".bill strong")).to_have_text(NAMES[phones.index(drawer)])
        key(drawer, "go").click()
    for page in phones:
        expect(page.locator(".ending")).to_have_text("The ring is broken!")
        expect(page.locator(".bill strong")).to_have_text(NAMES[phones.index(drawer)])


@pytest.mark.on_request
def test_a_room_races_for_the_thumb_and_plays_on_without_a_phone_that_has_gone(open_page):
    phones = room_of(open_page, 4, every_card("thumb"))
    key(phones[0], "start").click()
    master, _ = whose_turn(phones, 52)
    pull(master)
    press(key(master, "go"))
    gone, others = whose_turn(phones, 51)
    slowest, *quick = [page for page in others if page is not master]
    key(master, "thumb").click()
    expect(gone.locator("#thumb button")).to_be_visible()
    gone.close()
    for page in quick:
        page.click("#thumb button")
    expect(master.locator(".bill strong")).to_have_text(NAMES[phones.index(slowest)])
    key(slowest, "stand-in").click()
    pull(slowest)
    expect(master.locator("[data-role=thumb] b")).to_have_text(NAMES[phones.index(gone)])


@pytest.mark.on_request
@pytest.mark.both_homes(on_request=True)
def test_an_action_that_the_players_wrote_is_played_and_kept_but_drinks_are_not(open_page):
    page = one_phone(open_page, CALM)
    key(page, "settings").click()
    for rank in RANKS:
        page.select_option(f'[name="name.{rank}"]', "custom")
        page.fill(f'[name="title.{rank}"]', "Statues")
    page.check("[value=drinks]")
    assert_accessible(page)
    page.click(".settings footer button")
    expect(page.locator("footer .complaint")).to_contain_text("for adults")
    page.check("[name=adults]")
    press(page.locator(".settings footer button"))
    key(page, "start").click()
    pull(page)
    expect(page.locator(".drawn h2")).to_have_text("Statues")
    page.click(".skips button")
    expect(page.locator(".skipped")).to_be_visible()

    page.goto("/cup")
    expect(page.locator(".cup-unfinished")).to_contain_text("Ann, Борис")
    assert_accessible(page)
    page.click("[name=room][value=false]")
    key(page, "same-players").click()
    press(page.locator("[data-key=start]:enabled"))
    pull(page)
    expect(page.locator(".drawn h2")).to_have_text("Statues")
    expect(page.locator(".dare")).to_contain_text("penalty point")


@pytest.mark.on_request
@pytest.mark.both_homes(on_request=True)
def test_fingers_are_counted_and_a_slip_is_undone_in_russian_with_motion(open_page):
    page = one_phone(open_page, every_card("never"), language="ru", reduced_motion="no-preference")
    key(page, "start").click()
    assert_accessible(page)
    pull(page)
    press(page.locator(".hand:enabled").last)
    press(key(page, "go"))
    expect(page.get_by_role("img", name="4 пальца")).to_have_count(1)
    assert_accessible(page)
    for marked in (1, 0):
        key(page, "undo").click()
        expect(page.locator(".hand[aria-pressed=true]")).to_have_count(marked)
    expect(page.locator("#cards-left")).to_have_text("Остались 52 карты")
    pull(page)
    press(key(page, "drop"))
    press(key(page, "go"))
    expect(page.locator(".wedged")).to_have_count(1)
    pull(page)


def test_a_half_typed_rule_outlives_a_newcomer(open_page):
    (drawer,) = room_of(open_page, 1, every_card("rule"))
    drawer.click(".roster summary")
    for name in NAMES[1:4]:
        enrol(drawer, "add", name)
    key(drawer, "start").click()
    pull(drawer)
    drawer.fill("[name=idea]", "No <i>names</i>")
    latecomer = open_page(drawer.url, size=PHONE)
    latecomer.fill("dialog [name=name]", "Late")
    press(latecomer.locator("dialog .name-form button"))
    expect(drawer.locator("#seats li")).to_have_count(5)
    key(drawer, "go").click()
    expect(latecomer.locator("#standing .rules span")).to_have_text("No <i>names</i>")


@pytest.mark.both_homes(on_request=True)
def test_a_double_tap_on_an_iphone_finds_a_card_without_pulling_it_and_undoes_one_step(open_page):
    page = one_phone(open_page, every_card("me"), **TOUCH_SCREEN)
    press(key(page, "start"))
    game = page.locator("#game")
    tap_repeatedly(
        key(page, "go"), after_each=lambda: expect(key(page, "go")).to_have_text("Pull it")
    )
    enter(key(page, "go"))
    expect(page.locator("#cards-left")).to_have_text("51 cards left")
    enter(key(page, "go"))
    expect(game).to_have_attribute("data-step", "pull")
    with expect_toast(page, "Taken back: the end of", "#toasts", exact=False):
        tap_repeatedly(
            key(page, "undo"),
            after_each=lambda: expect(game).to_have_attribute("data-step", "wedge"),
        )
    enter(key(page, "go"))
    expect(page.locator("#cards-left")).to_have_text("51 cards left")


@pytest.mark.both_homes(on_request=True)
def test_every_quick_tap_on_named_one_counts_even_before_the_server_answers(open_page):
    page = one_phone(open_page, every_card("categories"), **TOUCH_SCREEN)
    press(key(page, "start"))
    key(page, "next-card").press("Enter")
    for _ in range(2):
        enter(key(page, "go"))
    tap_repeatedly(key(page, "pass"), 4, gap_ms=250)
    expect(page.locator(".detail")).to_contain_text("4 in a row")
    key(page, "pass").evaluate("button => [1, 2, 3].forEach(() => button.click())")
    expect(page.locator(".detail")).to_contain_text("7 in a row")


@pytest.mark.both_homes(on_request=True)
def test_a_player_is_removed_only_after_a_question_and_the_next_party_has_the_latecomer(open_page):
    page = one_phone(open_page, every_card("me"), players=5, **TOUCH_SCREEN)
    press(key(page, "start"))
    key(page, "players").press("Enter")
    enrol(page, "add", "Late")
    tap_repeatedly(page.locator("dialog [data-key=leave-1]"))
    expect(page.locator("dialog").last).to_contain_text("Remove Борис?")
    expect(page.locator("#seats li")).to_have_count(6)
    with expect_toast(page, "Борис has been removed from the game.", "dialog"):
        answer(page, "Remove")
    key(page, "stop").click()
    answer(page, "End the game")
    expect(page.locator(".ledger th").last).to_have_text("Борис · left early")
    page.goto("/cup")
    page.click("[name=room][value=false]")
    key(page, "same-players").click()
    expect(page.locator(".players b")).to_have_text([NAMES[0], *NAMES[2:5], "Late"])


@pytest.mark.both_homes(on_request=True)
def test_edits_of_the_house_rules_survive_a_stray_touch_and_erased_storage(open_page):
    page = open_page("/cup", size=PHONE)
    page.click("[name=room][value=false]")
    key(page, "settings").click()
    page.fill("[name=dares]", "Bow\n\n" + "x" * 141)
    page.mouse.click(2, 2)
    expect(page.locator("dialog").last).to_contain_text("Close without saving?")
    answer(page, "Cancel")
    page.click(".settings footer button")
    expect(page.locator("footer .complaint")).to_contain_text("Dares, line 3. That is too long")
    page.fill("[name=dares]", "Bow")
    page.fill("[name=grand_forfeits]", "")
    expect(page.get_by_text("An empty list brings back").last).to_be_visible()
    with expect_toast(page, "An empty list brings back", "#toasts", exact=False):
        page.click(".settings footer button")
    page.evaluate("localStorage.clear()")
    page.goto("/cup")
    page.click("[name=room][value=false]")
    key(page, "settings").click()
    expect(page.locator("[name=dares]")).to_have_value("Bow")
    page.mouse.click(2, 2)
    expect(page.locator("dialog")).to_have_count(0)


def test_a_guest_with_other_cookies_gets_their_seat_back_and_a_namesake_does_not(open_page):
    host, guest = room_of(open_page, 2, CALM, without_phones=2)
    press(key(guest, "girls-1"))
    press(key(host, "start"))

    def ask_for_the_seat():
        scanner = open_page(host.url, size=PHONE)
        expect(scanner.locator("dialog")).to_contain_text("Type the same name")
        type_name(scanner, "join", "борис")
        answer(scanner, "That’s me")
        expect(scanner.locator("dialog .complaint")).to_contain_text("Asking the phone")
        return scanner

    namesake = ask_for_the_seat()
    answer(guest, "Keep my seat")
    expect(namesake.locator("dialog .complaint")).to_contain_text("is still playing")
    scanner = ask_for_the_seat()
    with expect_toast(host, "Борис is now playing on another phone.", "#toasts"):
        answer(guest, "That’s me")
    expect(key(guest, "join")).to_be_visible()
    expect(scanner.locator("dialog")).to_have_count(0)
    key(scanner, "players").click()
    expect(key(scanner, "girls-1")).to_have_attribute("aria-pressed", "true")


def test_a_host_who_has_not_joined_is_reminded_before_the_ring_is_laid(open_page):
    host = open_page("/cup", size=PHONE)
    host.click("[name=room][value=true]")
    host.click(".roster summary")
    for name in NAMES[:4]:
        enrol(host, "add", name)
    key(host, "start").click()
    answer(host, "Cancel")
    expect(host.locator("[data-command=join] input")).to_be_focused()
    key(host, "start").click()
    answer(host, "Start without me")
    expect(host.locator("#cards-left")).to_have_text("52 cards left")


@pytest.mark.on_request
def test_a_verdict_outlasts_the_wedge_and_undoing_anothers_step_asks_and_tells(open_page):
    phones = room_of(open_page, 4, every_card("floor", dares=["Bow"]))
    key(phones[0], "start").click()
    drawer, _ = whose_turn(phones, 52)
    loser = phones[phones.index(drawer) - 1]
    names = {page: NAMES[phones.index(page)] for page in (drawer, loser)}
    pull(drawer)
    for page in phones:
        if page is not loser:
            page.click("[data-way=floor]")
    key(drawer, "go").click()
    expect(drawer.locator(".bill.past")).to_contain_text(f"{names[loser]} — Bow")
    expect(loser.locator(".bill.past")).to_contain_text("Lost race")
    press(key(loser, "put-away"))
    expect(loser.locator(".bill")).to_have_count(0)
    key(loser, "undo").click()
    expect(loser.locator("dialog")).to_contain_text(f"pressed by {names[drawer]}")
    told = f"{names[loser]} took back the end of {names[drawer]}’s turn."
    with expect_toast(drawer, told, "#toasts"):
        answer(loser, "Take it back")


@pytest.mark.on_request
def test_the_race_screen_gives_way_to_the_connection_notice_and_comes_back(open_page):
    phones = room_of(open_page, 4, every_card("floor"), expected=["ERR_INTERNET_DISCONNECTED"])
    key(phones[0], "start").click()
    drawer, _ = whose_turn(phones, 52)
    pull(drawer)
    expect(drawer.locator("dialog.race")).to_be_visible()
    drawer.context.set_offline(True)
    expect(drawer.locator("dialog.race")).to_have_count(0)
    expect(drawer.locator("#connection")).to_contain_text("No connection")
    drawer.context.set_offline(False)
    expect(drawer.locator("dialog.race")).to_be_visible()


@pytest.mark.on_request
def test_the_race_screen_ends_by_itself_when_no_verdict_comes(open_page, monkeypatch):
    monkeypatch.setitem(races.SECONDS, "floor", 1)
    monkeypatch.setattr(KingsCup, "due", lambda *_: None)
    phones = room_of(open_page, 4, every_card("floor"))
    key(phones[0], "start").click()
    drawer, _ = whose_turn(phones, 52)
    drawer.clock.install(time=0)
    drawer.clock.pause_at(PATIENCE)
    pull(drawer)
    expect(drawer.locator("dialog.race")).to_be_visible()
    drawer.clock.run_for(3000)
    expect(drawer.locator("dialog.race")).to_have_count(0)
    expect(drawer.locator("body")).to_have_attribute("data-connection", "online")


@pytest.mark.both_homes(on_request=True)
def test_quick_taps_stop_a_waterfall_and_one_too_many_does_not_wedge_the_card(open_page):
    page = one_phone(open_page, every_card("waterfall"), **TOUCH_SCREEN)
    enter(key(page, "start"))
    for name in ("go", "go", "clockwise"):
        enter(key(page, name))
    stopped, left = iter((1, 2, 3, 0, 0)), page.locator(".chain .stopped")
    tap_repeatedly(
        key(page, "pass"),
        5,
        gap_ms=250,
        after_each=lambda: expect(left).to_have_count(next(stopped)),
    )
    enter(key(page, "undo"))
    expect(left).to_have_count(3)


@pytest.mark.both_homes(on_request=True)
def test_the_keyboard_stays_on_the_main_button_through_a_turn(open_page):
    page = one_phone(open_page, every_card("me"))
    press(key(page, "start"))
    key(page, "go").focus()
    for label in ("Pull it", "Wedge the card", "Find me a card"):
        page.keyboard.press("Enter")
        expect(page.locator(":focus")).to_have_text(label)


@pytest.mark.both_homes(on_request=True)
def test_the_editor_shows_the_partys_rules_and_goes_back_to_the_classic_set(open_page):
    page = one_phone(open_page, every_card("drive", fingers=2), players=0)
    key(page, "settings").click()
    expect(page.locator('[name="name.K"]')).to_have_value("drive")
    expect(page.locator("[name=fingers]")).to_have_value("2")
    page.select_option('[name="name.K"]', "social")
    page.select_option("[name=fingers]", "3")
    page.check("[name=can_pops]")
    key(page, "classic").click()
    expect(page.locator('[name="name.K"]')).to_have_value("rule")
    page.click(".settings footer button")
    expect(page.locator("dialog")).to_have_count(0)
    key(page, "settings").click()
    expect(page.locator('[name="name.2"]')).to_have_value("you")
    expect(page.locator("[name=fingers]")).to_have_value("3")
    expect(page.locator("[name=can_pops]")).to_be_checked()
