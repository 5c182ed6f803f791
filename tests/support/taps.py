"""Taps as an iPhone makes them, timed by the events' own clock and so unmoved by load."""

import time

from tests.support.browser import frame_of

TOUCH_SCREEN = {"has_touch": True, "is_mobile": True}

_COUNT_NO_TAPS = """() => {
    const { get } = Object.getOwnPropertyDescriptor(UIEvent.prototype, "detail");
    Object.defineProperty(UIEvent.prototype, "detail", {
        get() { return Math.min(1, get.call(this)); },
    });
    dispatchEvent(new MouseEvent("click"));  // Far away, so that no earlier tap pairs with these.
    window.clicksMade = 0;
    window.countClick ??= () => { window.clicksMade += 1; };
    addEventListener("click", window.countClick, { capture: true });
}"""


def tap_repeatedly(target, times=2, *, gap_ms=150, after_each=lambda: None):
    """Taps one spot, in a page opened with TOUCH_SCREEN. Every click has `detail` 1, as on iOS.

    `after_each` waits for the page's answer, so that the next tap lands on what that brought.
    """
    page = frame_of(target)
    target.scroll_into_view_if_needed()
    box, browser = target.bounding_box(), target.page.context.new_cdp_session(target.page)
    finger = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    page.evaluate(_COUNT_NO_TAPS)
    began = time.time()
    for made in range(times):
        at = began + made * gap_ms / 1000
        for kind, points, delay in (("touchStart", [finger], 0), ("touchEnd", [], 0.03)):
            touch = {"type": kind, "touchPoints": points, "timestamp": at + delay}
            browser.send("Input.dispatchTouchEvent", touch)
        page.wait_for_function("made => window.clicksMade > made", arg=made)
        after_each()
    browser.detach()
