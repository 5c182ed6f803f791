"""Whatever is refused, the answer is a page of the newspaper with a way back."""

import pytest

from kingclub.web.limits import TooFast
from tests.support.club import joined
from tests.support.coach import upload


def assert_leads_back(response, status, words):
    assert response.status_code == status
    assert response.headers["content-type"].startswith("text/html")
    assert words in response.text
    assert "data-go-back" in response.text


@pytest.mark.parametrize(
    ("language", "words"), [("en", "the limit is 1 MB"), ("ru", "предел — 1 МБ")]
)
def test_an_upload_of_three_megabytes(visit, language, words):
    visitor = visit(headers={"accept-language": language})
    assert_leads_back(upload(visitor, b" " * 3 * 2**20), 413, words)


def test_posts_that_the_guard_refuses(club, visit, monkeypatch):
    visitor = visit()
    assert_leads_back(visitor.post("/play", headers={"origin": "null"}), 403, "another site")
    assert_leads_back(visitor.post("/new", content=iter([b"rules=dos"])), 411, "its length")

    def spend(rate, who):
        raise TooFast("site.too_fast")

    monkeypatch.setattr(club.services.limits, "spend", spend)
    assert_leads_back(visitor.post("/play"), 429, "wait a moment")
    to_a_script = visitor.post("/play", headers={"accept": "application/json"})
    assert "wait a moment" in to_a_script.json()["error"]


def test_a_fault_of_the_club_s_own_keeps_its_details_to_the_log(visit, monkeypatch):
    def club_news(db):
        raise RuntimeError("a detail")

    monkeypatch.setattr("kingclub.web.routes.front.club_news", club_news)
    response = visit().get("/")
    assert_leads_back(response, 500, "Something went wrong")
    assert "a detail" not in response.text


def test_a_member_on_a_wrong_page_is_not_asked_to_join(visit):
    response = joined(visit(), "Anna").get("/nowhere")
    assert_leads_back(response, 404, "no such page")
    assert ">Join<" not in response.text
