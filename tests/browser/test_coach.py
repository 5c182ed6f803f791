import re

import pytest
from playwright.sync_api import expect

from kingclub.club.accounts import accounts_in
from kingclub.records.reading import record_from_data
from kingclub.records.record import Record
from kingclub.web.identity import MEMBER_COOKIE
from tests.support.browser import (
    DESKTOP,
    LANDSCAPE,
    PHONE,
    assert_accessible,
    assert_fits_the_width,
    type_address_while_busy,
)
from tests.support.club import end_game, first_deals, some_game
from tests.support.coach import uploaded
from tests.support.table_page import INSTANT, is_card, play_until, start_game

MARKUP = "<img src=x>"


def upload_through(page, game):
    content = Record(game).as_text().encode()
    file = {"name": "game.json", "mimeType": "application/json", "buffer": content}
    page.set_input_files("[name=record]", file)
    page.click("form.boxed button")


@pytest.mark.both_homes(on_request=True)
def test_a_hint_warns_first_and_a_summary_leads_to_the_review_and_back(open_page):
    page = open_page(size=PHONE, preferences=INSTANT)
    loaded = []
    page.on("request", lambda request: loaded.append(request.url))
    start_game(page)
    # A forced card would leave the review no decision to show.
    play_until(page, lambda name: is_card(name) and page.locator(".held.legal").count() > 1)
    assert not [url for url in loaded if "/coach/" in url]
    page.click("[data-key=hint]")
    page.click("dialog .primary")
    best = page.locator(".hint").get_attribute("data-best")
    assert_accessible(page)
    page.click("[data-key=make]")
    expect(page.locator(f'#hand [data-move="{best}"]')).to_have_count(0)
    play_until(page, lambda name: name == "ready")
    page.click("[data-key=review]")
    expect(page.locator(".split")).to_be_visible()
    expect(page.locator(".decision[data-verdict=best]").first).to_be_visible()
    assert_accessible(page)
    assert_fits_the_width(page)
    page.get_by_role("link", name="Back to the table").click()
    expect(page.locator("[data-key=ready]")).to_be_visible()


@pytest.mark.both_homes(on_request=True)
def test_an_upload_is_reviewed_and_its_worst_move_can_be_tried_again(open_page):
    page = open_page("/replay", language="ru", size=PHONE, preferences=INSTANT)
    assert_accessible(page)
    upload_through(page, first_deals(some_game(), 3))
    worst = page.locator(".mistake").first
    played = worst.locator(".fan .played .card").get_attribute("data-card")
    better = worst.locator(".fan .better .card").get_attribute("data-card")
    expect(worst.locator(".answer .better")).to_be_hidden()
    expect(worst.locator(".fan .better .card")).to_have_css("outline-style", "none")
    worst.locator(".fan .played").click(position={"x": 5, "y": 30})
    expect(worst.get_by_role("status")).to_contain_text("Именно так и было сыграно")
    expect(worst.locator(".answer .better")).to_be_hidden()
    worst.locator(f'button[data-move="{better}"]').click()
    expect(worst.get_by_role("status")).to_have_text("Да, это лучший ход.")
    expect(worst.locator(".answer .better")).to_be_visible()
    expect(worst.locator(".fan .better .card")).to_have_css("outline-style", "dashed")
    assert_accessible(page)
    assert_fits_the_width(page)
    worst.get_by_role("link").click()
    expect(page.locator("#felt .played .card")).to_have_attribute("data-card", played)
    expect(page.locator("#note .verdict")).to_contain_text("Ошибка")
    assert_accessible(page)
    step = page.input_value("#position")
    page.click("button[data-step=first]")
    page.get_by_role("button", name=f"Ошибка на ходу {int(step) + 1}", exact=True).click()
    page.click("#play-on")
    play_until(page, is_card)
    page.click("[data-key=hint]")
    expect(page.locator(".hint")).to_have_attribute("data-best", better)


def test_a_replay_steps_by_keys_and_swipes_and_its_address_keeps_the_place(open_page, visit):
    game = first_deals(some_game("international"), 1)
    page = open_page(f"/games/{uploaded(visit(), game)}/deals/1", size=PHONE, has_touch=True)
    held, position = page.locator(".fan .card"), page.locator("#position")
    for key, step in (("End", 52), ("ArrowUp", 48), ("Home", 0), ("ArrowDown", 4)):
        page.keyboard.press(key)
        expect(held).to_have_count(52 - step)
    expect(page.locator(".slot .card")).to_have_count(4)
    page.keyboard.press("ArrowRight")
    touch = page.context.new_cdp_session(page)
    for kind, points in (("Start", [250]), ("Move", [100]), ("End", [])):
        fingers = [{"x": x, "y": 180} for x in points]
        touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": fingers})
    expect(position).to_have_value("6")
    expect(page).to_have_url(re.compile("#6$"))
    page.reload()
    expect(position).to_have_value("6")
    page.click("#share")
    expect(page.locator("dialog .share input")).to_have_value(re.compile("/deals/1.*#6$"))
    page.keyboard.press("Escape")
    page.click("button[data-step=forward]")
    type_address_while_busy(page, "20")
    expect(position).to_have_value("20")
    expect(page).to_have_url(re.compile("#20$"))


def test_all_52_cards_can_be_read_on_every_screen(open_page, visit):
    game_id = uploaded(visit(), first_deals(some_game("international"), 1), ["Ж" * 40] * 4)
    page = open_page(f"/games/{game_id}/deals/1")
    expect(page.locator("#progress")).to_be_hidden()
    for size in (PHONE, LANDSCAPE, DESKTOP):
        page.set_viewport_size(size)
        readable = page.locator(".fan .card").evaluate_all(
            """cards => cards.filter(card => {
                const { x, y, width, height } = card.getBoundingClientRect();
                const shows = down => card.contains(document.elementFromPoint(x + width / 4, down));
                return width >= 40 && shows(y + 5) && shows(y + height - 5);
            }).length"""
        )
        assert readable == 52
        expect(page.locator("#play-on")).to_be_in_viewport(ratio=1)


def test_a_name_in_a_reason_stays_text(open_page, visit):
    hands = [
        "7C KC AC 7D 8D 9D 7S 8S",
        "TD JD QD 9S TS JS 7H 8H",
        "9C TC JC KD QS KS 9H TH",
        "QC 8C AD AS JH QH KH AH",
    ]
    deal = {"dealer": 3, "hands": hands, "moves": "no-king AC 7H 9C QC KC"}
    game = record_from_data({"format": "king-record/1", "rules": "dos-long", "deals": [deal]}).game
    page = open_page(f"/games/{uploaded(visit(), game, [MARKUP] * 4)}/deals/1#5")
    expect(page.locator("#note .reason")).to_contain_text(f"{MARKUP} has shown no clubs")
    expect(page.locator("#status")).to_contain_text(MARKUP)
    expect(page.locator("#replay img")).to_have_count(0)


@pytest.mark.sampled(language=["ru"])
@pytest.mark.parametrize("language", ["en", "ru"])
def test_a_member_can_have_all_their_games_reviewed(open_page, club, language):
    page = open_page("/me", language=language, size=PHONE)
    page.fill("#name", "Аня")
    page.keyboard.press("Enter")
    expect(page.locator(".masthead-member")).to_contain_text("Аня")
    cookie = next(one["value"] for one in page.context.cookies() if one["name"] == MEMBER_COOKIE)
    account = club.database.read_now(accounts_in, cookie)[0]
    for seat in range(4):
        end_game(club.database, first_deals(some_game(), 1), {seat: account})
    page.goto(f"/members/{account.handle}")
    page.click("#costs button")
    expect(page.locator("#costs [data-chart] svg").first).to_be_visible()
    expect(page.locator("#costs button")).to_have_count(0)
    assert_accessible(page)
    assert_fits_the_width(page)


def test_a_review_that_breaks_off_says_so_and_can_be_tried_again(open_page):
    page = open_page("/replay", expected=["ERR_FAILED"])
    page.route("**/review?seat=0", lambda route: route.abort(), times=1)
    upload_through(page, first_deals(some_game(), 1))
    expect(page.locator("#progress [role=alert]")).to_be_visible()
    page.get_by_role("button", name="Try again").click()
    expect(page.locator(".split")).to_be_visible()
