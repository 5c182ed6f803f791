"""Invitations, votes, pauses and clocks on the table's page, down to the smallest phones."""

import time
from contextlib import contextmanager
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from kingclub.words import say
from tests.support.browser import DESKTOP, LANDSCAPE, assert_accessible
from tests.support.measuring import SMALL_PHONES, assert_in_sight, assert_no_card_covered
from tests.support.nodes import play_together
from tests.support.server import QUICK, has_the_turn, running_club
from tests.support.table_page import INSTANT, next_control
from tests.support.toasts import expect_toast

pytestmark = pytest.mark.sampled(language=["ru"])

LONGEST_NAME = "Евдокия Преображенская I"
HOUR = 3600
NOTICE = "#notice :is(p, button)"
GATHERING = "#panel :is(h2, .seat-list li, .gathering > div > .aside, button)"

in_each_language = pytest.mark.parametrize("language", ["ru", "en"])


@pytest.fixture
def waits():
    """A test names the waits that it sits through. No other ever ends."""
    return {}


@pytest.fixture
def club(tmp_path, waits):
    endless = dict.fromkeys(set(QUICK.timing._fields) - {"bot_pause"}, HOUR)
    timing = QUICK.timing._replace(**endless | waits)
    with running_club(tmp_path, replace(QUICK, timing=timing)) as running:
        yield running


@pytest.fixture
def friends(visit):
    """A table that is gathering, with its host and a guest."""

    def friends(**fields):
        host, guest = visit(), visit()
        table = host.new_table(company="friends", name=LONGEST_NAME, **fields)
        guest.post(f"/table/{table}/sit", data={"name": "Bob"})
        return table, host, guest

    return friends


@contextmanager
def started(table, host, guest):
    with host.at_table(table) as first, guest.at_table(table) as second:
        first.do("start")
        yield first, second


def is_in_mid_trick(view):
    return has_the_turn(view) and "undo" in view["may"] and view["board"]["trick"]["cards"]


def assert_fits(page, selector):
    for size in (DESKTOP, LANDSCAPE, *SMALL_PHONES):
        page.set_viewport_size(size)
        assert_in_sight(page, selector)
        if not page.locator("dialog[open]").count():
            assert_no_card_covered(page, "#hand .card, #trick .card", ignoring=".laid-tag")


@in_each_language
def test_a_vote_leaves_the_trick_in_sight_and_counts_the_cards(friends, page_of, language):
    table, host, guest = friends()
    with started(table, host, guest) as (asking, other):
        play_together([asking, other], is_in_mid_trick)
        page = page_of(guest, table, language=language)
        cards = asking.do("undo")["undo"]["cards"]
        counted = say(language, "play.vote.cards", count=cards)
        expect(page.locator("#notice")).to_contain_text(counted)
        expect(page.locator("#trick .card").first).to_be_visible()
        assert_fits(page, NOTICE)
        assert_accessible(page)


def test_an_allow_given_offline_is_not_applied_to_a_later_request(friends, page_of):
    table, host, guest = friends()
    with started(table, host, guest) as (asking, other):
        play_together([asking, other], is_in_mid_trick)
        page = page_of(guest, table, expected=["WebSocket", "ERR_INTERNET"])
        first = asking.do("undo")["undo"]["number"]
        expect(page.locator("[data-key=allow]")).to_be_visible()
        page.context.set_offline(True)
        expect(page.locator("#connection")).to_contain_text("Reconnecting")
        page.click("[data-key=allow]")
        other.do("vote", agree=False, request=first)
        play_together([asking, other], is_in_mid_trick)
        moves = asking.do("undo")["board"]["move_count"]
        page.context.set_offline(False)
        expect(page.locator("#connection")).to_be_empty()
        page.click("[data-key=refuse]")
        assert asking.until(lambda view: not view["undo"])["board"]["move_count"] == moves


@pytest.mark.parametrize("waits", [{"grace": 0.2}])
def test_the_page_learns_by_itself_that_a_friend_is_away_and_offers_no_undo(friends, page_of):
    table, host, guest = friends()
    with started(table, host, guest) as lines:
        play_together(lines, is_in_mid_trick)
        page = page_of(host, table)
        expect(page.locator("#tools [data-key=undo]")).to_be_enabled()
    expect(page.locator(".seat-badge.away")).to_be_visible()
    expect(page.locator("#tools [data-key=undo]")).to_be_disabled()


@in_each_language
@pytest.mark.parametrize("waits", [{"idle": 0.2}])
def test_an_idle_players_turn_is_handed_to_a_bot_and_they_are_told(friends, page_of, language):
    table, host, guest = friends()
    with started(table, host, guest) as lines:
        play_together(lines, is_in_mid_trick)
        idle, page = page_of(host, table), page_of(guest, table, language=language)
        next_control(idle)
        assert_fits(page, f"{NOTICE}, #tools button")
        with expect_toast(idle, say("en", "play.news.handed_over")):
            page.click("[data-key=hand_over]")


@in_each_language
def test_a_latecomer_is_told_that_the_game_is_paused(friends, open_page, language):
    table, host, guest = friends()
    with started(table, host, guest) as lines:
        play_together(lines, is_in_mid_trick)
    page = open_page(f"/table/{table}", language=language, preferences=INSTANT | {"explain": False})
    page.click("[data-key=take-seat]")
    expect(page.locator("dialog")).to_contain_text(say(language, "play.paused"))
    assert_fits(page, "dialog :is(p, button)")
    page.click("[data-key=sit-2]")
    page.fill("dialog input", "Eve")
    with page.expect_navigation():
        page.keyboard.press("Enter")
    expect(page.locator("#notice")).to_have_text(say(language, "play.paused"))
    assert_fits(page, f"{NOTICE}, #tools button")


@in_each_language
def test_a_newcomer_who_is_still_typing_sees_the_seat_go_and_the_game_start(
    friends, visit, open_page, language
):
    table, host, guest = friends()
    page = open_page(f"/table/{table}", language=language, preferences=INSTANT)
    assert_fits(page, GATHERING)
    page.click("[data-key=sit-2]")
    page.fill("dialog input", "Eve")
    visit().post(f"/table/{table}/sit", data={"name": "Cat", "seat": 2})
    expect(page.locator("dialog")).to_contain_text(say(language, "play.newcomer.taken"))
    with started(table, host, guest) as (line, _):
        expect(page.locator("dialog")).to_contain_text(say(language, "play.newcomer.late"))
        assert_fits(page, "dialog :is(p, input, button)")
        page.get_by_role("button", name=say(language, "play.newcomer.sit_late")).click()
        line.until(lambda view: view["seats"][3]["name"] == "Eve")


@in_each_language
@pytest.mark.parametrize("waits", [{"host": 0}])
def test_a_host_is_asked_before_being_booked_for_a_guests_start(friends, page_of, language):
    table, host, guest = friends()
    page = page_of(host, table, language=language)
    assert_fits(page, GATHERING)
    with host.at_table(table) as own, guest.at_table(table) as line:
        line.do("start")
        assert_fits(page, NOTICE)
        assert not own.until(lambda view: view["stage"] == "draw")["booked"]
        page.click("[data-key=confirm]")
        own.until(lambda view: view["booked"])


@in_each_language
def test_a_rematch_can_be_declined_and_its_caller_sees_the_answers(friends, page_of, language):
    table, host, guest = friends()
    with started(table, host, guest) as lines:
        play_together(lines, lambda view: view["stage"] == "finished")
    caller, invited = (page_of(one, table, language=language) for one in (host, guest))
    expect(invited.locator("[data-key=paper]")).to_be_visible()
    caller.click("[data-key=rematch]")
    expect(caller.locator(".seat-list")).to_contain_text(say(language, "play.seat_note.invited"))
    assert_fits(caller, GATHERING)
    assert_fits(invited, f"{NOTICE}, #panel :is(tr, a)")
    invited.reload()
    assert_fits(invited, GATHERING)
    invited.click("[data-key=decline]")
    expect(caller.locator(".seat-list")).not_to_contain_text("Bob")
    expect(caller.locator("[data-key=start]")).to_have_text(say(language, "play.gathering.start"))


@pytest.mark.parametrize("waits", [{"lead_in": 0}])
def test_an_open_explanation_stops_the_clock(friends, page_of):
    table, host, guest = friends(clock="60")
    with started(table, host, guest) as lines:
        play_together(lines, has_the_turn)
        page = page_of(host, table, preferences=INSTANT)
        page.click("#banner button")
        lines[0].until(lambda view: view["deadline"] > time.time() + HOUR / 2)
        expect(page.locator("dialog .price-list")).to_be_visible()
        expect(page.locator(".clock")).to_have_text("60")


@pytest.mark.parametrize("waits", [{"lead_in": 0, "reading": 0}])
def test_an_explanation_makes_way_once_the_clock_runs(friends, page_of):
    table, host, guest = friends(clock="60")
    with started(table, host, guest) as lines:
        play_together(lines, has_the_turn)
        page = page_of(host, table, preferences=INSTANT)
        expect(page.locator(".held.legal").first).to_be_visible()
        expect(page.locator("[data-key=understood]")).to_have_count(0)
