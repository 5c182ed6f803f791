"""Void deals, sales and a table of three, tapped in on the smallest phones."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible
from tests.support.measuring import NARROW_PHONE, SHORT_PHONE, assert_in_sight
from tests.support.pad import expect_totals, open_pad, sweep, tap, write_down
from tests.support.seasons import FOUR

CONTROLS = "#deal :is(button, select, a)"


def fits_both_phones(page, selector=CONTROLS):
    for size in (SHORT_PHONE, NARROW_PHONE):
        page.set_viewport_size(size)
        assert_in_sight(page, selector)


def test_rifki_goes_through_void_deals_to_a_king_and_into_a_season(open_page):
    page = open_pad(open_page, "rifki", FOUR, NARROW_PHONE, language="ru")
    tap(page, "holder-3")
    expect(page.locator(".pad-roles dd")).to_have_text(["Clara", "Dima"])
    for deal, keys in enumerate([("no-king", "unplayed"), ("no-girls", *["key-1"] * 3)]):
        for key in keys:
            fits_both_phones(page)
            tap(page, key)
        fits_both_phones(page)
        write_down(page, deal)
        expect(page.locator(".pad-latest small")).to_have_text("Сдача 1 не в счёт: сдайте заново")
    expect(page.locator(".pad-roles dd")).to_have_text(["Clara", "Dima"])
    tap(page, "trumps", "key-2", "key-11")
    fits_both_phones(page)
    write_down(page, 2)
    expect(page.locator(".pad-result h2")).to_have_text("Boris делает Кинг и побеждает")
    fits_both_phones(page)

    page.click(".pad-result [href*=seasons]")
    page.fill("[name=title]", "Четверги")
    fits_both_phones(page, ".pad-start button")
    page.click(".pad-start button")
    expect(page.locator(".season-standings .leader th")).to_have_text("Boris")
    expect(page.locator(".chart figcaption b")).to_have_text(["550", "100", "0", "0"])
    assert_accessible(page)
    page.click(".actions .primary")
    expect(page.locator("[name=season] :checked")).to_have_text("Четверги")
    expect(page.locator("[name=name3]")).to_have_value("Dima")


def test_a_festa_is_sold_for_nulos_and_the_next_is_split(open_page):
    page = open_pad(open_page, "portuguese", FOUR, NARROW_PHONE)
    sweep(page, range(6))
    tap(page, "trump:S", "buyer-1")
    page.select_option("[data-key=bid]", label="2 nulos")
    expect(page.locator(".pad-calls [aria-pressed=true]")).to_have_text(["Boris", "Nulos"])
    tap(page, "key-4", "key-4", "key-3")
    fits_both_phones(page)
    write_down(page, 6)
    expect(page.locator(".pad-latest b")).to_have_text(["+25", "−125", "+100", "+325"])
    tap(page, "unplayed")
    write_down(page, 7)
    expect(page.locator(".pad-latest b")).to_have_text(["+100", "+75", "+75", "+75"])
    expect(page.locator(".written th small").last).to_have_text("· split")


@pytest.mark.parametrize("has_scripts", [True, False])
def test_the_form_has_a_name_for_each_seat_of_the_rules_picked(open_page, has_scripts):
    page = open_page("/pad", size=NARROW_PHONE, java_script_enabled=has_scripts)
    names = page.locator(".pad-players [data-seat]:visible")
    page.check("[name=rules][value=rifki]")
    expect(names).to_have_count(4)
    expect(page.locator("legend span:visible").first).to_have_text("Players, anticlockwise")
    page.check("[name=rules][value=russian-three]")
    expect(names).to_have_count(3)
    for seat, name in enumerate(FOUR[:3]):
        names.nth(seat).fill(name)
    names.last.press("Enter")
    page.wait_for_url("**/pad/*")
    if has_scripts:
        sweep(page, [0])
        expect_totals(page, [-72, 0, 0])
