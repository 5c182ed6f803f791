"""Checks that any page can be put through."""

import json

from tests.support.games import ROOT
from tests.support.programs import missing

PHONE = {"width": 360, "height": 740}
LANDSCAPE = {"width": 844, "height": 390}
DESKTOP = {"width": 1440, "height": 900}

INSECURE_HOST = "club.test"
"""Leads to loopback, but is trusted no more than an address on the home Wi-Fi."""

_AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
_RUN_AXE = 'async () => (await axe.run({preload: false, resultTypes: ["violations"]})).violations'
_HOLD_CLICKS = """{
    const sheet = new CSSStyleSheet();
    sheet.replaceSync("* { pointer-events: none !important }");
    document.adoptedStyleSheets = [sheet];
    addEventListener("DOMContentLoaded", () => (document.adoptedStyleSheets = []));
}"""

_TYPE_ADDRESS = """fragment => {
    const oldURL = location.href;
    history.pushState(null, "", `#${fragment}`);
    const event = new HashChangeEvent("hashchange", { oldURL, newURL: location.href });
    setTimeout(() => dispatchEvent(event), 600);
}"""


def assert_accessible(page):
    grave = grave_violations(page)
    assert not grave, grave


def grave_violations(page):
    """What axe-core finds serious or critical."""
    if not _AXE.exists():
        missing("axe-core (install Node and run npm ci)")
    page.wait_for_load_state()
    page.evaluate(f"() => {{ if (!window.axe) {{ {_AXE.read_text(encoding='utf-8')} }} }}")
    violations = page.evaluate(_RUN_AXE)
    return [
        (
            violation["id"],
            [(node["html"][:200], node["failureSummary"]) for node in violation["nodes"][:3]],
        )
        for violation in violations
        if violation["impact"] in ("serious", "critical")
    ]


def assert_fits_the_width(page):
    page.wait_for_load_state()
    assert page.evaluate("() => document.documentElement.scrollWidth - innerWidth") <= 0


def frame_of(locator):
    """Where the club's page is: in the pocket app, that is not the locator's own `page`."""
    return locator.page.frame("club") or locator.page.main_frame


def hold_clicks_until_scripts_run(context):
    """After a link or a reload, Playwright would click a button that nothing listens to yet."""
    context.add_init_script(_HOLD_CLICKS)


def type_address_while_busy(page, fragment):
    """The address changes at once, but the page's timers run before `hashchange` tells of it."""
    page.evaluate(_TYPE_ADDRESS, fragment)


def prefer(context, preferences):
    """Sets the table's preferences in every page, unless the player has chosen otherwise."""
    for name, value in preferences.items():
        stored = json.dumps(json.dumps(value))
        context.add_init_script(f"try {{ localStorage['king.{name}'] ??= {stored} }} catch {{}}")
