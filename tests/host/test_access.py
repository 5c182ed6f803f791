"""Only a browser that has opened the host's present link reaches the host's page."""

import re
import time
from dataclasses import replace

import pytest
from sqlalchemy import select, update
from typer.testing import CliRunner

from kingclub.cli import app
from kingclub.club import bars, invitations
from kingclub.storage.schema import host_secrets, metadata
from kingclub.web.app import create_site
from kingclub.web.host_access import HOST_COOKIE
from kingclub.words import say
from tests.support.club import account_of, joined, text_of
from tests.support.device import device
from tests.support.host import FLOPPY, as_host, load_floppy, new_host_link
from tests.support.server import QUICK, Visitor, running_club

DOOR = "/host/open"
FORM = {"name": "Rude", "title": "Changed", "bar": "on", "people": "1", "days": "1"}


def requests_to(services, **ids):
    """Every method and path behind the door."""
    routes = [it for it in create_site(services).routes if re.match("/host(/|$)", it.path)]
    return [
        (method, route.path.format(**ids))
        for route in routes
        for method in route.methods
        if route.path != DOOR
    ]


def send(visitor, method, path, **options):
    files = {"floppy": ("floppy.json", FLOPPY)}
    form = {"data": FORM, "files": files} if method == "POST" else {"params": {"path": "/"}}
    return visitor.request(method, path, **form, **options)


def stored(club):
    kept = [table for table in metadata.sorted_tables if table.name != "uptime"]
    return club.database.read_now(lambda db: [db.execute(select(it)).all() for it in kept])


@pytest.fixture
def requests(club, visit):
    """Each is about something that exists."""
    member = joined(visit(), "Anfisa")
    club.database.write_now(bars.add, "Rude", "command")
    found = requests_to(
        club.services,
        handle=account_of(club, member).handle,
        table_id=member.new_table(company="friends", public="on", title="Samovar"),
        invitation_id=club.database.write_now(invitations.make_invitation).id,
    )
    assert len(found) >= 20
    return found


def test_nobody_else_reaches_any_route(club, visit, requests):
    withdrawn = as_host(visit(), new_host_link(club))
    link = new_host_link(club)
    member = joined(visit(), "Boris")
    others = {
        "a stranger": visit(),
        "a member": member,
        "a withdrawn link": withdrawn,
        "a member's secret": visit(cookies={HOST_COOKIE: member.cookies["king_member"]}),
        "the link as a cookie": visit(cookies={HOST_COOKIE: link.partition("#")[2]}),
    }
    before = stored(club)
    for who, visitor in others.items():
        for method, path in requests:
            answer = send(visitor, method, path)
            assert answer.status_code == 403, (who, method, path)
            assert say("en", "host.door.locked") in text_of(answer)
            assert not re.search("Anfisa|Samovar|Rude", answer.text)
    assert stored(club) == before


def test_the_host_reaches_every_page_and_none_is_cached(host, requests):
    for method, path in requests:
        if method == "GET":
            answer = send(host, method, path)
            assert (answer.status_code, answer.headers["cache-control"]) == (200, "no-store"), path


@pytest.mark.parametrize(
    "headers", [{"origin": "https://elsewhere.example"}, {"sec-fetch-site": "same-site"}]
)
def test_another_site_cannot_post_for_the_host(club, host, requests, headers):
    before = stored(club)
    for path in [DOOR, *(path for method, path in requests if method == "POST")]:
        answer = send(host, "POST", path, headers=headers)
        assert say("en", "site.cross_site") in text_of(answer), path
    assert stored(club) == before


def test_the_command_prints_a_link_for_a_running_club_and_ends_the_last(tmp_path, database_url):
    def printed():
        where = ["--database", database_url] if database_url else ["--data", str(tmp_path)]
        result = CliRunner().invoke(app, ["club", "host-link", *where, "--public-url", club.url])
        assert result.exit_code == 0, result.output
        return result.stdout.strip()

    with running_club(tmp_path, database_url=database_url) as club, Visitor(club.url) as browser:
        first = printed()
        assert re.fullmatch(rf"{club.url}/host/open#[\w-]{{43}}", first)
        as_host(browser, first)
        everything = repr(stored(club))
        assert first[-43:] not in everything and browser.cookies[HOST_COOKIE] not in everything
        second = printed()
        assert browser.get("/host").status_code == 403
        refused = browser.post("/host/open", data={"link": first})
        assert say("en", "host.door.dead_link") in text_of(refused)
        assert first[-43:] not in refused.text
        assert browser.post("/host/open", data={"link": f" ({second}).\n"}).url.path == "/host"


def test_a_mistyped_address_is_refused_before_the_last_link_is_ended(tmp_path):
    command = ["club", "host-link", "--data", str(tmp_path), "--public-url"]
    with running_club(tmp_path) as club, Visitor(club.url) as browser:
        as_host(browser, CliRunner().invoke(app, [*command, club.url]).stdout.strip())
        refused = CliRunner().invoke(app, [*command, "king.example"])
        assert (refused.exit_code, refused.stdout) == (1, "")
        assert "king.example" in refused.stderr
        assert browser.get("/host").status_code == 200


def test_the_command_makes_no_club(tmp_path):
    result = CliRunner().invoke(app, ["club", "host-link", "--data", str(tmp_path / "typo")])
    assert (result.exit_code, result.stdout) == (1, "")
    assert not (tmp_path / "typo").exists()


def test_the_cookie_goes_only_to_the_hosts_pages_and_is_no_link(club, visit):
    link, browser = new_host_link(club), visit(follow_redirects=False)
    opened = browser.post("/host/open", data={"link": link}, headers={"x-forwarded-proto": "https"})
    value, *attributes = opened.headers["set-cookie"].split("; ")
    assert {"HttpOnly", "Secure", "SameSite=strict", "Path=/host"} <= set(attributes)
    assert browser.post("/host/open", data={"link": value.partition("=")[2]}).status_code == 403


def test_locking_ends_one_browsers_cookie(club, visit):
    link = new_host_link(club)
    phone, laptop = as_host(visit(), link), as_host(visit(), link)
    copy = visit(cookies={HOST_COOKIE: phone.cookies[HOST_COOKIE]})
    assert copy.get("/host").status_code == 200
    phone.post("/host/lock")
    assert [it.get("/host").status_code for it in (phone, copy, laptop)] == [403, 403, 200]
    as_host(phone, link)


def test_a_cookie_runs_out_on_the_server_too(club, host):
    ageing = update(host_secrets).where(host_secrets.c.expires_at.is_not(None))
    club.database.write_now(lambda db: db.execute(ageing.values(expires_at=time.time())))
    assert host.get("/host").status_code == 403


def test_a_closed_clubs_host_need_not_be_a_member(tmp_path):
    with (
        running_club(tmp_path, replace(QUICK, closed=True)) as club,
        Visitor(club.url) as host,
        Visitor(club.url) as aunt,
    ):
        assert host.get("/host/open").status_code == 200
        as_host(host, new_host_link(club))
        assert "Zinaida" not in aunt.get("/millionaires").text
        assert load_floppy(host).status_code == 200
        in_russian = host.post("/language", data={"language": "ru", "back": "/host"})
        assert say("ru", "host.title") in in_russian.text and "Zinaida" in in_russian.text
        made = host.post("/host/invitations", data={"note": "Aunt", "people": 2}).text
        assert host.get(re.search(r'src="([^"]*qr[^"]*)"', made)[1]).text.count("<svg") == 1
        link = re.search(r"/invitation/\w+", made)[0]
        aunt.post(link, data={"name": "Polly"})
        assert "Zinaida" in aunt.get("/millionaires").text
        listed = host.get("/host/invitations")
        assert "Aunt На 1 человека" in text_of(listed) and "Polly" in text_of(listed)
        assert link not in listed.text
        withdrawn = host.post(re.search(r'action="([^"]*/withdraw)"', listed.text)[1])
        assert "Aunt" not in withdrawn.text
        assert host.post(link, data={"name": "Late"}).status_code == 404
        assert "Zinaida" not in host.get("/millionaires").text


@pytest.mark.anyio
async def test_the_pocket_app_has_no_such_page(tmp_path, club):
    ids = {"handle": "a", "table_id": "a", "invitation_id": "a"}
    door = [("GET", DOOR), ("POST", DOOR)]
    async with device(tmp_path / "phone") as client:
        for method, path in [*door, *requests_to(club.services, **ids)]:
            assert (await send(client, method, path)).status_code == 404, path
