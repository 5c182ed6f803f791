"""What Safari on an iPhone does differently, imitated in Chromium."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.games import ROOT
from tests.support.measuring import SHORT_PHONE
from tests.support.table_page import INSTANT
from tests.support.taps import TOUCH_SCREEN, tap_repeatedly

ADD_A_BUTTON = """async attribute => {
    const { firstTapOnly } = await import(new URL("lib/taps.js", document.scripts[1].src));
    const button = Object.assign(document.createElement("button"), {id: "count", value: 0});
    button.style = "position: fixed; inset: 40%";
    button.toggleAttribute(attribute);
    button.onclick = firstTapOnly(() => button.value++);
    document.body.append(button);
}"""

ASK_ON_A_TAP = """async () => {
    const { confirmed } = await import(new URL("lib/dialog.js", document.scripts[1].src));
    const ask = () => confirmed("Leave?", "The game ends.", "Leave");
    ask();
    const { x, y } = document.querySelector("dialog .primary").getBoundingClientRect();
    document.querySelector("dialog").close();
    const button = Object.assign(document.createElement("button"), {id: "ask", value: 0});
    button.style = `position: fixed; left: ${x}px; top: ${y}px; width: 40px; height: 40px`;
    button.onclick = () => { button.value++; ask(); };
    document.body.append(button);
}"""

GRANT_THE_LOCK_ONLY_ON_A_GESTURE = """
    window.locks = [];
    navigator.wakeLock.request = async () => {
        if (!window.event?.isTrusted) throw new DOMException("", "NotAllowedError");
        return locks[locks.push(new EventTarget()) - 1];
    };
"""


@pytest.fixture
def page(open_page):
    return open_page("/rules", size=SHORT_PHONE, **TOUCH_SCREEN)


@pytest.mark.parametrize(
    ("attribute", "taps", "gap_ms", "counted"),
    [("title", 2, 150, 1), ("title", 2, 600, 2), ("data-repeats", 4, 250, 4)],
)
def test_a_double_tap_acts_once_and_deliberate_taps_all_count(
    page, attribute, taps, gap_ms, counted
):
    page.evaluate(ADD_A_BUTTON, attribute)
    tap_repeatedly(page.locator("#count"), taps, gap_ms=gap_ms)
    assert page.get_attribute("#count", "value") == str(counted)


def test_a_double_tap_neither_answers_the_question_it_raises_nor_reaches_the_page_behind(page):
    page.evaluate(ASK_ON_A_TAP)
    tap_repeatedly(page.locator("#ask"))
    assert page.locator("dialog[open]").count() == 1
    tap_repeatedly(page.locator("dialog[open] .primary"))
    expect(page.locator("dialog")).to_have_count(0)
    assert page.get_attribute("#ask", "value") == "1"


def test_the_screen_is_kept_awake_from_the_first_tap_and_again_after_a_release(page):
    page.add_init_script(GRANT_THE_LOCK_ONLY_ON_A_GESTURE)
    page.goto("/")
    page.tap("#play")
    page.wait_for_selector("#banner button")
    for held in (1, 2):
        tap_repeatedly(page.locator("#tools [data-key=menu]"), gap_ms=600)
        assert page.evaluate("() => locks.length") == held
        page.evaluate("() => locks.at(-1).dispatchEvent(new Event('release'))")
        page.keyboard.press("Escape")


@pytest.mark.both_homes(on_request=True)
def test_a_double_tap_on_the_panel_does_not_reach_what_lay_beneath(open_page):
    page = open_page("/learn", size=SHORT_PHONE, preferences=INSTANT, **TOUCH_SCREEN)
    page.tap("main form button")
    understood = page.locator("[data-key=understood]")
    understood.wait_for()
    page.evaluate("() => { window.heard = 0; document.onclick = () => { heard += 1 } }")
    tap_repeatedly(understood, after_each=lambda: expect(understood).to_have_count(0))
    assert page.evaluate("() => heard") == 1


@pytest.mark.both_homes(on_request=True)
def test_the_menu_says_that_silent_mode_mutes_the_sounds(open_page):
    page = open_page(size=SHORT_PHONE, user_agent="Mozilla/5.0 (iPhone)", **TOUCH_SCREEN)
    page.tap("#play")
    page.tap("#tools [data-key=menu]")
    expect(page.locator("[data-key=sound]")).to_contain_text("set to silent")


def test_no_drag_reloads_a_page(page):
    style = "() => getComputedStyle(document.documentElement).overscrollBehaviorY"
    assert page.evaluate(style) == "none"


def test_every_ban_on_selecting_has_the_form_that_safari_reads():
    for sheet in (ROOT / "src/kingclub/web/static/css").rglob("*.css"):
        for rule in sheet.read_text(encoding="utf-8").split("}"):
            plain = re.findall(r"\suser-select: (\w+)", rule)
            assert re.findall(r"-webkit-user-select: (\w+)", rule) == plain, sheet.name
