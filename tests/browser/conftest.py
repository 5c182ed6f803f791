from contextlib import closing

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.browser import DESKTOP, INSECURE_HOST, hold_clicks_until_scripts_run, prefer
from tests.support.pocket_site import hosted
from tests.support.programs import chromium_path
from tests.support.server import PATIENCE
from tests.support.shared_pocket import SharedPocket
from tests.support.table_page import UNEXPLAINED

expect.set_options(timeout=PATIENCE * 1000)


@pytest.fixture(autouse=True)
def always_seeded(seeded_chance):
    pass


def pytest_generate_tests(metafunc):
    marker = metafunc.definition.get_closest_marker("both_homes")
    if not marker:
        return
    assert "club" not in metafunc.fixturenames, "a test for both homes cannot use the server's club"
    if metafunc.config.getoption("--both-homes") or not marker.kwargs.get("on_request"):
        metafunc.parametrize("home", ["server", "pocket"])


@pytest.fixture
def home():
    return "server"


@pytest.fixture(scope="module")
def playwright():
    """Per module, since Playwright's event loop would get in the way of other tests' loops."""
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="module")
def browser(playwright):
    flags = ["--disable-gpu", f"--host-resolver-rules=MAP {INSECURE_HOST} 127.0.0.1"]
    chromium = playwright.chromium.launch(executable_path=chromium_path(), args=flags)
    yield chromium
    chromium.close()


@pytest.fixture(scope="module")
def shared_pocket(playwright, tmp_path_factory):
    folder = tmp_path_factory.mktemp("pocket")
    with hosted(folder) as host, closing(SharedPocket(playwright, host, folder)) as pocket:
        yield pocket


@pytest.fixture
def open_page(request, home):
    return request.getfixturevalue(f"open_{home}_page")


@pytest.fixture
def open_pocket_page(shared_pocket):
    """As `open_server_page`, for one device only."""
    lent = []

    def open_page(
        path="/", *, language="en", size=DESKTOP, preferences=None, expected=(), **options
    ):
        assert not lent, "a second device cannot reach a pocket app"
        tab, faults = shared_pocket.lend(language, size, preferences or {}, **options)
        faults.clear()
        lent.append((tab, faults, expected))
        tab.goto(path)
        return tab

    yield open_page
    for tab, faults, expected in lent:
        tab.goto("about:blank")
        assert not [fault for fault in faults if not any(part in fault for part in expected)]


@pytest.fixture
def open_server_page(browser, club):
    """Opens a path in a new browser. A console error or a request to another host fails the test.

    `expected` lists parts of console errors that the test brings about on purpose.
    """
    contexts, faults = [], []

    def open_page(
        path="/", *, language="en", size=DESKTOP, preferences=None, expected=(), **options
    ):
        options = {"reduced_motion": "reduce", "base_url": club.url} | options
        context = browser.new_context(locale=language, viewport=size, **options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE * 1000)
        prefer(context, preferences or {})
        if options.get("java_script_enabled", True):
            hold_clicks_until_scripts_run(context)

        def note_error(message):
            if message.type == "error" and not any(part in message.text for part in expected):
                faults.append(f"{message.text} ({message.location['url']})")

        def note_request(request):
            if not request.url.startswith(options["base_url"]):
                faults.append(f"request to {request.url}")

        context.on("console", note_error)
        context.on("weberror", lambda error: faults.append(error.error.stack))
        context.on("request", note_request)
        page = context.new_page()
        page.goto(path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def page_of(open_page):
    """The table's page, in a browser that has this visitor's cookie."""

    def page_of(visitor, table_id, preferences=UNEXPLAINED, **options):
        url = str(visitor.base_url)
        cookies = [
            {"name": name, "value": text, "url": url} for name, text in visitor.cookies.items()
        ]
        state = {"cookies": cookies}
        return open_page(
            f"/table/{table_id}", preferences=preferences, storage_state=state, **options
        )

    return page_of
