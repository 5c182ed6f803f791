"""Phones on the home Wi-Fi get no HTTPS, and so no wake lock, clipboard API or randomUUID."""

from playwright.sync_api import expect

from tests.support.browser import INSECURE_HOST, PHONE
from tests.support.pad import start_pad
from tests.support.table_page import is_card, play_until, press
from tests.support.toasts import expect_toast


def test_a_table_the_pad_and_the_cup_work_without_a_secure_context(open_page, club):
    page = open_page(
        "/new?friends=1",
        size=PHONE,
        base_url=club.url.replace("127.0.0.1", INSECURE_HOST),
        preferences={"speed": "instant"},
    )
    assert page.evaluate("() => isSecureContext") is False
    page.fill("[name=name]", "Ann")
    page.click("#new-game .start button")
    page.wait_for_selector("[data-copy]")
    with expect_toast(page, "Link copied", "#toasts"):
        page.click("[data-copy]")
    page.click("[data-key=start]")
    press(page, play_until(page, is_card))
    expect(page.locator("#tools [data-key=trick]")).to_be_enabled()

    page.goto("/pad")
    start_pad(page, "dos")
    page.goto("/cup")
    page.locator("main form button").first.click()
    expect(page.locator("body")).to_have_attribute("data-connection", "online")
