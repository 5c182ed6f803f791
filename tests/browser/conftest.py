import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.browser import DESKTOP, INSECURE_HOST, prefer
from tests.support.programs import chromium_path
from tests.support.server import PATIENCE
from tests.support.table_page import UNEXPLAINED

expect.set_options(timeout=PATIENCE * 1000)


@pytest.fixture(autouse=True)
def always_seeded(seeded_chance):
    pass


@pytest.fixture(scope="module")
def browser():
    """Per module, since Playwright's event loop would get in the way of other tests' loops."""
    path = chromium_path()
    with sync_playwright() as playwright:
        flags = ["--disable-gpu", f"--host-resolver-rules=MAP {INSECURE_HOST} 127.0.0.1"]
        chromium = playwright.chromium.launch(executable_path=path, args=flags)
        yield chromium
        chromium.close()


@pytest.fixture
def open_page(browser, club):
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
