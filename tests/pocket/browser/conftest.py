import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.browser import PHONE
from tests.support.pocket_site import Phone, hosted
from tests.support.server import PATIENCE
from tests.support.table_page import INSTANT

expect.set_options(timeout=PATIENCE * 1000)


@pytest.fixture(scope="module")
def playwright():
    """Per module, since Playwright's event loop would get in the way of other tests' loops."""
    with sync_playwright() as running:
        yield running


@pytest.fixture
def host(tmp_path):
    with hosted(tmp_path / "host") as running:
        yield running


@pytest.fixture
def phone(playwright, host, tmp_path):
    """Any console error fails the test, unless it takes it out of `faults`."""
    device = Phone(playwright, tmp_path / "profile", host, INSTANT, viewport=PHONE)
    yield device
    device.switch_off()
    assert not device.faults


@pytest.fixture
def offline(phone, host):
    """The club's front page, on a phone that has the app and can no longer reach its host."""
    tab = phone.open_club()
    host.stop()
    tab.shell.click("#dismiss")
    return tab
