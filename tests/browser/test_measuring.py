"""The measuring helpers notice each way of hiding something."""

import pytest

from tests.support.measuring import NARROW_PHONE, assert_no_card_covered, sight_faults

BUTTON = "<button id='go' style='position: absolute; top: 100px; height: 40px'>Go on</button>"
OVER_IT = "position: fixed; inset: 90px 0 auto; height: 16px; pointer-events: none"


@pytest.fixture
def page(browser):
    page = browser.new_page(viewport=NARROW_PHONE)
    yield page
    page.close()


@pytest.mark.parametrize(
    ("markup", "fault"),
    [
        (BUTTON, None),
        (f"{BUTTON}<div style='{OVER_IT}'></div>", None),
        (f"{BUTTON}<div style='{OVER_IT}; background: red'></div>", "covers #go"),
        (f"{BUTTON}<div style='{OVER_IT}'>Some words on top</div>", "covers #go"),
        (BUTTON.replace("100px", "540px"), "cut off by 12 px"),
        (f"<p style='position: relative; height: 120px; overflow: auto'>{BUTTON}", "by 20 px"),
        (f"{BUTTON}<dialog id='d'></dialog><script>d.showModal()</script>", "covers #go"),
    ],
)
def test_what_is_cut_off_or_covered_is_found(page, markup, fault):
    page.set_content(markup)
    faults = sight_faults(page, "#go")
    assert [fault in found for found in faults] == ([True] if fault else [])


def test_a_card_is_measured_where_it_lands_and_may_lie_under_another(page):
    card = "<p class='card' style='position: fixed; top: 80px; background: white'>King</p>"
    page.set_content(card * 2)
    page.eval_on_selector(".card", "card => { card.animate({top: ['-99px', '80px']}, 300) }")
    assert_no_card_covered(page)
    page.set_content(f"{card}<div style='{OVER_IT}; background: red'></div>")
    with pytest.raises(AssertionError, match=r"covers p\.card"):
        assert_no_card_covered(page)
