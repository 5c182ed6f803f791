"""The club under a path prefix, and a tab that was left open through an upgrade."""

import json

import pytest
from playwright.sync_api import expect

from kingclub.web import server
from kingclub.web.routes import socket
from tests.support.games import EXAMPLES
from tests.support.server import running_club
from tests.support.table_page import INSTANT, is_card, play_until, press

PREFIX = "/games/king"
"""It begins as one of the club's own paths does."""
ADDRESSES = """() => [...document.querySelectorAll("[href], [src], [action], [formaction]")]
    .flatMap(one => ["href", "src", "action", "formaction"].map(name => one.getAttribute(name)))
    .filter(address => address && !address.startsWith("#"))
    .map(address => new URL(address, location.href).pathname)"""


@pytest.fixture
def prefixed_club(tmp_path, monkeypatch):
    create_app = server.create_app

    def mounted(*arguments):
        app = create_app(*arguments)

        async def under_prefix(scope, receive, send):
            await app({**scope, "root_path": PREFIX}, receive, send)

        return under_prefix

    monkeypatch.setattr(server, "create_app", mounted)
    with running_club(tmp_path / "prefixed") as club:
        yield club


@pytest.fixture
def prefixed(prefixed_club, open_page):
    """A page of a club under the prefix. A request to anywhere else fails the test."""
    return open_page("./", base_url=f"{prefixed_club.url}{PREFIX}/", preferences=INSTANT)


def assert_stays_under_the_prefix(page):
    page.wait_for_load_state()
    addresses = page.evaluate(ADDRESSES)
    assert addresses and [it for it in addresses if not it.startswith(f"{PREFIX}/")] == []


def test_every_page_and_redirect_stays_under_a_prefix(prefixed):
    page = prefixed
    for path in (
        *("puzzles", "puzzles/today", "drills/dos/no-king"),
        *("./", "new", "lobby", "daily", "millionaires", "rules/", "rules/dos", "me"),
    ):
        page.goto(path)
        assert_stays_under_the_prefix(page)
    page.click(".language-menu summary")
    page.click(".language-switch [value=ru]")
    expect(page.locator("html")).to_have_attribute("lang", "ru")
    assert page.url.endswith(f"{PREFIX}/me")
    page.goto("replay")
    page.set_input_files("[name=record]", EXAMPLES / "dos.json")
    page.click("form[enctype] button")
    page.wait_for_url("**/review")
    page.goto(page.url.replace("/review", "/deals/1"))
    expect(page.locator("#progress")).to_be_hidden()
    assert_stays_under_the_prefix(page)
    assert f'readonly="" value="{page.url.partition("#")[0]}' in page.content()


def test_a_table_is_played_under_a_prefix(prefixed):
    page = prefixed
    page.click(".play-form button")
    press(page, play_until(page, is_card))
    play_until(page, lambda name: name == "ready")
    assert_stays_under_the_prefix(page)


def test_an_old_tab_reloads_once_and_then_says_what_to_do(open_page, monkeypatch):
    page = open_page("/", preferences=INSTANT)
    page.click(".play-form button")
    play_until(page, is_card)
    page.wait_for_load_state()
    loads = []
    page.on("load", loads.append)
    monkeypatch.setattr(socket, "static_version", lambda: "newer")
    with page.expect_event("load"):
        page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.locator("#connection")).to_contain_text("The club has been updated")
    assert len(loads) == 1


def test_a_tab_of_the_first_release_is_told_to_reload(visit, club):
    player = visit()
    with player.at_table(player.new_table(), origin=club.url, is_current=False) as line:
        assert line.view is None
        assert json.loads(line.heard[0]).items() >= {"type": "closed", "final": True}.items()


def test_a_script_of_another_version_is_never_served(visit):
    assert visit().get("/static/0123456789/js/page.js").status_code == 404
