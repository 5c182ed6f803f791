"""Measures what a player can see, once the page has come to rest.

These wait for stillness and not for success: a bubble that covers a card for a while is a fault.
"""

from pathlib import Path

NARROW_PHONE = {"width": 320, "height": 568}
SHORT_PHONE = {"width": 375, "height": 553}
SMALL_PHONES = [NARROW_PHONE, SHORT_PHONE]

_SCRIPT = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")


def assert_in_sight(page, selector, *, ignoring=None):
    """Waits for a match of the CSS selector. Each one shown is whole, unscrolled and uncovered.

    `ignoring` selects what may lie on top.
    """
    page.wait_for_selector(f"{selector} >> visible=true")
    faults = sight_faults(page, selector, ignoring=ignoring)
    assert not faults, faults


def assert_no_card_covered(page, cards=".card", *, ignoring=None):
    """Each card shown is wholly on the screen, with nothing but other cards on top of it."""
    faults = sight_faults(page, cards, ignoring=", ".join(filter(None, [cards, ignoring])))
    assert not faults, faults


def wait_for_rest(page, selector):
    """Until fonts are in, animations are over, and the matches have stopped moving."""
    faults = page.evaluate(_SCRIPT, {"selector": selector, "onlyWait": True})
    assert not faults, faults


def sight_faults(page, selector, *, ignoring=None):
    """What is cut off or covered among the matches that are shown, in words."""
    return page.evaluate(_SCRIPT, {"selector": selector, "ignoring": ignoring})
