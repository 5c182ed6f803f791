"""A cookie that this club does not know may be another's, and a club can do without cookies."""

import pytest
from httpx import ASGITransport, AsyncClient

from kingclub.club.browsers import new_secret
from kingclub.web.app import create_app
from kingclub.web.device_store import DeviceStore
from kingclub.web.identity import MAX_CLUBS_A_HOST, MEMBER_COOKIE
from tests.support.club import account_of, joined
from tests.support.server import running_club


@pytest.fixture
def other_club(tmp_path):
    """On the same host name, like a second club or a start on the wrong folder."""
    with running_club(tmp_path / "other") as running:
        yield running


def test_a_member_stays_signed_in_whatever_they_do_at_another_club(club, other_club, visit):
    anna = joined(visit(), "Anna")
    cookies = dict(anna.cookies)
    assert anna.get(f"{other_club.url}/table/abcdefghjkmn").status_code == 404
    assert dict(anna.cookies) == cookies
    table = anna.post(f"{other_club.url}/play").url
    assert anna.post(f"{other_club.url}/play").url == table
    anna.post(f"{other_club.url}/me", data={"name": "Hanna"})
    assert ("Anna" in anna.get("/me").text, len(anna.cookies)) == (True, 2)
    hanna = account_of(other_club, anna)
    anna.post(f"{other_club.url}/me/delete", data={"handle": hanna.handle})
    assert (hanna.name, dict(anna.cookies)) == ("Hanna", cookies)


def test_a_secret_that_somebody_planted_is_never_adopted(visit):
    planted = {MEMBER_COOKIE: new_secret()}
    assert "Anna" in joined(visit(cookies=planted), "Anna").get("/me").text
    assert "Anna" not in visit(cookies=planted).get("/me").text


def test_signing_out_and_in_again_piles_up_no_cookies(club, visit):
    browser = visit()
    for name in ("Anna", "Boris"):
        handle = account_of(club, joined(browser, name)).handle
        assert list(browser.cookies) == [MEMBER_COOKIE]
        browser.post("/me/sign-out", data={"handle": handle})
        assert not browser.cookies


def test_a_browser_with_every_slot_taken_gives_up_only_the_last(visit):
    slots = [MEMBER_COOKIE, *(f"{MEMBER_COOKIE}_{n}" for n in range(2, MAX_CLUBS_A_HOST + 1))]
    browser = visit(cookies={slot: new_secret() for slot in slots}, follow_redirects=False)
    assert list(browser.post("/play").cookies) == slots[-1:]


@pytest.mark.anyio
async def test_a_device_keeps_its_member_and_language_without_cookies(club):
    saved = [{}]

    async def persist(values):
        saved.append(dict(values))

    def restarted():
        app = create_app(club.services, DeviceStore(saved[-1], ["ru-RU", "en"], persist))
        return AsyncClient(transport=ASGITransport(app), base_url="http://device")

    async with restarted() as device:
        assert '<html lang="ru"' in (await device.get("/me")).text
        await device.post("/me", data={"name": "Anna"})
        await device.post("/language", data={"language": "en"})
        assert not device.cookies
    async with restarted() as device:
        text = (await device.get("/me")).text
        await device.post("/play")
    assert ("Anna" in text, '<html lang="en"' in text) == (True, True)
    assert len(saved) == 3  # renewing the same secret wrote nothing
