"""A keeper who mistypes, loses the connection, or has the pad open twice."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible
from tests.support.pad import expect_counts, expect_totals, open_pad, sweep, tap, write_down
from tests.support.toasts import expect_toast

NAMES = ["Anna", "Boris", "Vera", "Gleb"]
OFFLINE_ERRORS = ["WebSocket", "ERR_INTERNET_DISCONNECTED"]


@pytest.fixture
def new_pad(open_page):
    return lambda rules: open_pad(open_page, rules, NAMES, expected=OFFLINE_ERRORS)


def set_connection(page, state):
    page.context.set_offline(state == "offline")
    expect(page.locator("body")).to_have_attribute("data-connection", state)


def press(page, label):
    page.get_by_role("button", name=label, exact=True).click()


def swap_first_two(page):
    page.click("#players")
    page.fill("dialog [name=name0]", "Boris")
    page.fill("dialog [name=name1]", "Anna")
    press(page, "Save")


def leave_with_an_unsent_deal(page):
    """Gives a new page of the same browser, which is online again."""
    set_connection(page, "offline")
    tap(page, "key-8", "save")
    expect(page.locator(".pad-unsent")).to_contain_text("Deal 1 is kept on this device")
    context = page.context
    page.close()
    context.set_offline(False)
    return context.new_page()


@pytest.mark.both_homes(on_request=True)
def test_swapped_players_take_their_scores_and_their_unwritten_counts_along(new_pad):
    page = new_pad("international")
    sweep(page, range(2))
    tap(page, "key-3")
    swap_first_two(page)
    expect(page.locator(".pad-changes tbody tr")).to_have_text(
        ["Boris 0 0", "Anna −520 −520", "Vera 0 0", "Gleb 0 0"]
    )
    page.get_by_label("Move only the names").check()
    expect(page.locator(".pad-changes .changed")).to_have_text(["Boris 0 −520", "Anna −520 0"])
    assert_accessible(page)
    page.get_by_label("Move the players with their scores").check()
    press(page, "Yes, change")
    expect_totals(page, [0, -520, 0, 0])
    expect_counts(page, "", 3, "", "")
    expect(page.locator(".pad-sheet tbody tr:first-child td").nth(1)).to_have_class("dealer")
    page.click("#undo")
    press(page, "Yes, undo")
    expect_totals(page, [-520, 0, 0, 0])
    expect_counts(page, 3, "", "", "")


@pytest.mark.both_homes(on_request=True)
def test_another_first_dealer_is_asked_about_after_an_auction(new_pad):
    page = new_pad("international")
    sweep(page, range(6))
    tap(page, "buyer-0")
    page.select_option("[data-key=bid]", "4")
    sweep(page, [6])
    page.click("#players")
    page.check("dialog [name=first_dealer][value='1']")
    press(page, "Save")
    expect(page.get_by_text("Deal 7: the bid goes to Gleb, not Vera.")).to_be_visible()
    press(page, "Cancel")
    expect_totals(page, [-1075, 0, 100, 0])
    press(page, "Save")
    press(page, "Yes, change")
    expect_totals(page, [-1075, 0, 0, 100])
    page.click("#undo")
    expect(page.locator(".pad-changes .changed")).to_have_text(["Vera 0 +100", "Gleb +100 0"])


@pytest.mark.parametrize(
    ("keys", "tricks"),
    [
        (["key-2", "key-2", "key-2", "key-2"], [2, 2, 2, 2]),
        (["key-8", "key-0", "key-0", "key-0"], [8, 0, 0, 0]),
        (["key-2", "key-2", "key-2", "next-row"], [2, 2, 2, 2]),
        (["key-3", "rest"], [3, 5, 0, 0]),
    ],
)
@pytest.mark.both_homes(on_request=True)
def test_no_count_of_tricks_spills_into_the_hearts(new_pad, keys, tricks):
    page = new_pad("russian-long")
    tap(page, "take-everything", *keys, "key-1")
    expect_counts(page, *tricks, 1, *[""] * 19)


def test_undo_without_a_connection_names_the_waiting_deal_and_keeps_its_counts(new_pad):
    page = new_pad("russian")
    sweep(page, [0])
    for reconnects_first in (True, False):
        set_connection(page, "offline")
        tap(page, "cell-hearts-0", "key-5", "key-3", "save")
        page.click("#undo")
        expect(page.locator("dialog")).to_contain_text("Deal 2 comes off")
        if reconnects_first:
            set_connection(page, "online")
            expect_totals(page, [-26, -6, 0, 0])
        press(page, "Yes, undo")
        expect(page.locator("[data-key=save]")).to_be_enabled()
        set_connection(page, "online")
        expect_totals(page, [-16, 0, 0, 0])
        expect_counts(page, 5, 3, 0, 0)


def test_a_confirmation_does_not_undo_a_step_that_came_after_it(new_pad):
    page = new_pad("russian")
    sweep(page, [0])
    page.click("#undo")
    other = page.context.new_page()
    other.goto(page.url)
    sweep(other, [1])
    expect_totals(page, [-32, 0, 0, 0])
    with expect_toast(page, "nothing was done", exact=False):
        press(page, "Yes, undo")
    expect_totals(page, [-32, 0, 0, 0])


def test_a_deal_written_offline_is_sent_when_the_pad_is_opened_again(new_pad):
    page = leave_with_an_unsent_deal(new_pad("russian"))
    page.goto("/pad")
    page.get_by_text("Deal 1 has not reached the sheet yet").click()
    expect_totals(page, [-16, 0, 0, 0])
    expect_counts(page, "", "", "", "")


def test_an_unsent_deal_that_another_phone_wrote_first_comes_back_as_a_correction(
    new_pad, open_page
):
    page = new_pad("russian")
    url, other = page.url, open_page("/pad", storage_state={"cookies": page.context.cookies()})
    page = leave_with_an_unsent_deal(page)
    other.goto(url)
    tap(other, "key-0", "key-8")
    write_down(other, 0)
    page.goto(url)
    expect(page.locator(".complaint")).to_contain_text("in another window")
    expect_totals(page, [0, -16, 0, 0])
    tap(page, "save")
    expect_totals(page, [-16, 0, 0, 0])


def test_the_last_contract_picked_offline_is_the_one_that_others_see(new_pad, open_page):
    page = new_pad("turkish")
    set_connection(page, "offline")
    tap(page, "no-king", "change", "no-king")
    set_connection(page, "online")
    page.click("#players")  # answered after all that was sent before it
    press(page, "Save")
    expect(page.locator("dialog")).to_have_count(0)
    expect(open_page(page.url).locator("#deal h2")).to_have_text("No King")


@pytest.mark.both_homes(on_request=True)
def test_two_deals_exchange_their_contracts(new_pad):
    page = new_pad("russian-long")
    for deal, contract in enumerate([*["no-tricks"] * 4, "take-hearts"]):
        tap(page, contract)
        sweep(page, [deal])
    tap(page, "correct-0", "change", "take-hearts")
    press(page, "Exchange with deal 5")
    expect_counts(page, 8, 0, 0, 0)
    tap(page, "key-7", "key-1", "save")
    page.reload()
    expect(page.locator("#deal header")).to_contain_text("Correcting deal 5 No tricks")
    press(page, "Correct both")
    expect_totals(page, [-50, 2, 0, 0])
    expect(page.locator("[data-key=correct-0]")).to_contain_text("Take hearts")
