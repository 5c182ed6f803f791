"""House rules on the smallest phone: from the form to a guest's seat."""

from playwright.sync_api import expect

from tests.support.browser import assert_accessible

SMALLEST = {"width": 320, "height": 568}


def test_a_family_writes_its_rules_and_a_guest_reads_them_before_sitting(open_page):
    page = open_page("/house-rules/new?rules=dos", size=SMALLEST)
    expect(page.locator("#sum")).to_have_text("The game sums to zero.")
    page.get_by_label("Title").fill("Ours")
    page.locator("#price-king").fill("500")
    expect(page.locator("#books")).to_contain_text("stay out of")
    page.locator("#down-0").click()
    expect(page.locator("#down-1")).to_be_focused()
    page.locator("#remove-0").click()
    expect(page.locator("#sum")).to_contain_text("not to zero")
    expect(page.locator(".house-deals li").first).to_contain_text("1. No tricks")
    assert page.evaluate("document.documentElement.scrollWidth") <= SMALLEST["width"]
    assert_accessible(page)
    page.get_by_role("button", name="Save").click()
    page.get_by_role("link", name="Play these rules").click()
    page.locator("[name=company][value=friends]").check()
    page.locator("[name=name]").fill("Anna")
    page.locator(".start button").click()
    page.wait_for_url("**/table/*")
    guest = open_page(page.url, size=SMALLEST)
    expect(guest.locator(".house-notice")).to_contain_text("The King: priced at 500 instead of 160")
    expect(guest.locator(".house-notice")).to_contain_text("stay out of")
