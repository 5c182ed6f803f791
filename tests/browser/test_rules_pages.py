"""Getting to a game's rules, and back."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible, assert_fits_the_width
from tests.support.measuring import NARROW_PHONE, assert_in_sight


def test_a_tables_menu_leads_to_its_own_rules_and_back(visit, page_of):
    player = visit()
    table = player.new_table(**{"options.dos": ["boys", "hold_king"]})
    page = page_of(player, table, size=NARROW_PHONE)
    page.click("#tools [data-key=menu]")
    page.get_by_role("dialog").get_by_role("link", name="Rules").click()
    expect(page.locator("main")).to_contain_text("A game has 12 deals")
    assert_in_sight(page, "#way-back")
    assert_fits_the_width(page)
    assert_accessible(page)
    page.click("#way-back")
    expect(page.locator("#table")).to_have_attribute("data-table", table)


@pytest.mark.both_homes(on_request=True)
def test_the_pickers_link_shows_the_options_just_ticked(open_page):
    page = open_page("/new")
    options = page.locator(".rule-options").first
    options.locator("summary").click()
    options.locator("[value=jacks]").check()
    options.locator("[value=everything]").uncheck()
    options.get_by_role("link").click()
    expect(page.locator("#changed li")).to_have_text(
        ["The boys: only jacks.", "Play Everything: no."]
    )
    page.get_by_role("link", name="Play these rules").click()
    expect(options.locator("[value=jacks]")).to_be_visible()
    expect(options.locator("[value=jacks]")).to_be_checked()
    expect(options.locator("[value=everything]")).not_to_be_checked()
