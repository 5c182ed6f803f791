import pytest
from sqlalchemy import select
from websockets.exceptions import InvalidStatus

from kingclub.storage.schema import metadata
from kingclub.web.addresses import allowed_hosts
from kingclub.web.identity import MEMBER_COOKIE
from kingclub.web.limits import MAX_BODY_BYTES
from tests.support.server import Visitor

FOREIGN_ORIGINS = ["https://elsewhere.example", "http://127.0.0.1:1", "null"]
PUBLIC_URL = "https://king.example"


def test_a_post_from_another_site_is_refused(club, visit):
    browser = visit(follow_redirects=False)
    signs = [{"origin": origin} for origin in FOREIGN_ORIGINS]
    signs += [{"sec-fetch-site": "cross-site"}, {"sec-fetch-site": "same-site"}]
    for headers in signs:
        assert browser.post("/play", headers=headers).status_code == 403
    assert not browser.cookies
    assert browser.post("/play", headers={"origin": club.url}).status_code == 303


def test_a_socket_from_another_site_is_refused(club, visit):
    player = visit()
    table_id = player.new_table()
    for origin in FOREIGN_ORIGINS:
        with pytest.raises(InvalidStatus, match="403"), player.at_table(table_id, origin=origin):
            pass
    with player.at_table(table_id, origin=club.url) as line:
        assert line.view["you"] == 0


def test_a_loopback_server_answers_only_to_its_own_names(club_with):
    club = club_with(allowed_hosts=allowed_hosts("127.0.0.1", PUBLIC_URL))
    with Visitor(club.url) as browser:
        for host in ("localhost:1993", "LOCALHOST", "127.0.0.1:1993", "[::1]:80", "king.example"):
            assert browser.get("/health", headers={"host": host}).status_code == 200
        for host in ("rebound.example", "localhost.rebound.example", "[::1", ""):
            assert browser.get("/health", headers={"host": host}).status_code == 400


def test_every_response_has_a_strict_content_security_policy(visit):
    browser = visit()
    answers = [browser.get(path) for path in ("/", "/nowhere", "/static/art/crown.svg")]
    for answer in [*answers, browser.post("/play", headers={"origin": "null"})]:
        policy = dict(
            rule.split(" ", 1) for rule in answer.headers["content-security-policy"].split("; ")
        )
        assert policy["default-src"] == "'self'", "or Firefox before 132 draws no card"
        unused = ("object-src", "frame-src", "media-src", "manifest-src", "base-uri")
        assert {policy[name] for name in (*unused, "frame-ancestors")} == {"'none'"}
        assert set(policy.values()) == {"'none'", "'self'"}
        assert answer.headers["x-content-type-options"] == "nosniff"


@pytest.mark.parametrize(
    ("path", "caching"),
    [
        ("/static/art/deck.svg", "max-age=3600"),
        ("/static/art/cast/owl.svg", "max-age=3600"),
        ("/static/js/page.js", "no-cache"),
        ("/static/art/nothing.svg", "no-store"),
        ("/", "no-store"),
    ],
)
def test_drawings_stay_fresh_while_code_is_checked_and_pages_are_not_kept(visit, path, caching):
    browser = visit()
    first = browser.get(path)
    again = browser.get(path, headers={"if-none-match": first.headers.get("etag", "none")})
    assert first.headers["cache-control"] == again.headers["cache-control"] == caching


def test_the_cookie_is_hidden_from_scripts_and_stored_hashed(club, visit):
    browser = visit(follow_redirects=False)
    attributes = browser.post("/play").headers["set-cookie"].split("; ")
    assert {"HttpOnly", "SameSite=Lax"} <= set(attributes)
    assert "Secure" not in attributes
    stored = club.database.read_now(
        lambda db: str([db.execute(select(table)).all() for table in metadata.sorted_tables])
    )
    assert browser.cookies[MEMBER_COOKIE] not in stored


def test_the_seat_comes_from_the_cookie_and_not_from_the_link(visit):
    table_id = visit().new_table()
    made_up = visit(cookies={MEMBER_COOKIE: "made-up"})
    for stranger in (visit(), made_up):
        with stranger.at_table(table_id) as line:
            assert line.view is None
            assert "site.no_cookie" in line.heard[0]
    assert "made-up" not in made_up.get(f"/table/{table_id}").headers["set-cookie"]
    (spectator := visit()).get(f"/table/{table_id}")
    with spectator.at_table(table_id) as line:
        assert line.send({"type": "leave"})["reason"] == "play.not_seated"


@pytest.mark.parametrize(("proxy", "is_believed"), [("127.0.0.1", True), ("127.0.0.2", False)])
def test_only_a_named_proxy_is_believed(club_with, proxy, is_believed):
    club = club_with(proxies=(proxy,), public_url=PUBLIC_URL)
    with Visitor(club.url, follow_redirects=False) as browser:
        answer = browser.post("/play", headers={"x-forwarded-proto": "https", "origin": PUBLIC_URL})
    assert answer.status_code == 303
    assert ("; Secure" in answer.headers["set-cookie"]) == is_believed


def test_a_body_that_is_too_large_or_of_unknown_length_is_refused(visit):
    assert visit().post("/new", content=b"x" * (MAX_BODY_BYTES + 1)).status_code == 413
    assert visit().post("/new", content=iter([b"rules=dos"])).status_code == 411
