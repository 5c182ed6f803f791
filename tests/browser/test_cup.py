"""King's Cup in a real browser. The cards fall by chance, so each test plays whatever comes."""

import time

import pytest
from playwright.sync_api import expect

from kingclub.cup import races
from kingclub.king.cards import RANKS
from tests.support.browser import PHONE, assert_accessible, assert_fits_the_width
from tests.support.cup import CALM
from tests.support.server import PATIENCE

NAMES = ["Ann", "Борис", "<b>Cy</b>", "W" * 24, "Eve"]


@pytest.fixture(autouse=True)
def unhurried_races(monkeypatch):
    """Five browsers on a busy machine are slower than five thumbs."""
    monkeypatch.setattr(races, "SECONDS", dict.fromkeys(races.SECONDS, PATIENCE))


def key(page, name):
    return page.locator(f'[data-key="{name}"]')


def press(target):
    """Presses a button, and waits for the redrawing that takes it away."""
    element = target.element_handle()
    element.click()
    element.wait_for_element_state("hidden")


def enter(target):
    """As `press`, by the keyboard, which waits for no frames to be painted."""
    element = target.element_handle()
    element.press("Enter")
    element.wait_for_element_state("hidden")


def double_tap(target, wait_for_the_answer):
    """The second tap lands on the redrawn page, 100 ms after the first by the events' own clock."""
    target.scroll_into_view_if_needed()
    box, browser = target.bounding_box(), target.page.context.new_cdp_session(target.page)
    spot = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2, "button": "left"}
    began = time.time()
    for count in (1, 2):
        for kind in ("mousePressed", "mouseReleased"):
            tap = {"type": kind, "clickCount": count, "timestamp": began + (count - 1) / 10}
            browser.send("Input.dispatchMouseEvent", spot | tap)
        wait_for_the_answer()


def every_card(action, **fields):
    return {**CALM, "actions": {rank: {"name": action} for rank in RANKS}, **fields}


def type_name(page, command, name):
    page.fill(f"[data-command={command}] input", name)
    page.keyboard.press("Enter")
    expect(page.locator(".players b", has_text=name)).to_be_visible()


def one_phone(open_page, settings, **options):
    page = open_page("/cup", size=PHONE, preferences={"cup.house": settings}, **options)
    page.click("[name=room][value=false]")
    for name in NAMES[:4]:
        type_name(page, "add", name)
    return page


def room_of(open_page, count, settings):
    host = open_page("/cup", size=PHONE, preferences={"cup.house": settings})
    host.click("[name=room][value=true]")
    link = host.locator(".share-link input").input_value()
    phones = [host, *(open_page(link, size=PHONE) for _ in range(count - 1))]
    for page, name in zip(phones, NAMES, strict=False):
        type_name(page, "join", name)
    expect(host.locator(".players li")).to_have_count(count)
    return phones


def whose_turn(phones, cards_left):
    for page in phones:
        expect(page.locator("#cards-left")).to_contain_text(str(cards_left))
        expect(page.locator("#game")).to_have_attribute("data-step", "pull")
    (drawer,) = [page for page in phones if page.locator("#turn.yours").count()]
    return drawer, [page for page in phones if page is not drawer]


def pull(page):
    key(page, "next-card").click()
    press(key(page, "go"))


def do_task(page, push):
    """The shortest honest way through whatever the card asks."""
    if page.locator(".hand").count():
        push(page.locator(".hand:enabled").first)
        push(key(page, "go"))
    elif page.locator("[name=idea]").count():
        key(page, "idea").click()
        push(page.locator("#panel .controls .primary").first)
    elif key(page, "stuck").count():
        push(key(page, "stuck"))
    elif page.locator("#panel .player-grid").count():
        push(page.locator("#panel .player-grid button").first)
    else:
        push(page.locator("#panel .controls .primary").first)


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


def test_an_action_that_the_players_wrote_is_played_and_kept_but_drinks_are_not(open_page):
    page = one_phone(open_page, CALM)
    key(page, "settings").click()
    for rank in RANKS:
        page.select_option(f'[name="name.{rank}"]', "custom")
        page.fill(f'[name="title.{rank}"]', "Statues")
    page.check("[value=drinks]")
    assert_accessible(page)
    page.click(".settings footer button")
    expect(page.locator("dialog .toast")).to_contain_text("for adults")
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
        type_name(drawer, "add", name)
    key(drawer, "start").click()
    pull(drawer)
    drawer.fill("[name=idea]", "No <i>names</i>")
    latecomer = open_page(drawer.url, size=PHONE)
    latecomer.fill("dialog [name=name]", "Late")
    press(latecomer.locator("dialog .name-form button"))
    expect(drawer.locator("#seats li")).to_have_count(5)
    key(drawer, "go").click()
    expect(latecomer.locator("#standing .rules span")).to_have_text("No <i>names</i>")


def test_a_double_tap_removes_one_player_and_undoes_one_step(open_page):
    page = one_phone(open_page, every_card("me"))
    type_name(page, "add", NAMES[4])
    double_tap(key(page, "leave-0"), lambda: expect(page.locator(".players li")).to_have_count(4))
    press(key(page, "start"))
    expect(page.locator("#seats li")).to_have_count(4)
    pull(page)
    press(key(page, "go"))
    game = page.locator("#game")
    double_tap(key(page, "undo"), lambda: expect(game).to_have_attribute("data-step", "wedge"))
    press(key(page, "go"))
    expect(page.locator("#cards-left")).to_have_text("51 cards left")
