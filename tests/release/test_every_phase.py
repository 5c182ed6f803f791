"""A club that a release stopped in every phase opens, and each of its tables plays to its end."""

import json
import shutil
import sqlite3
from contextlib import ExitStack, closing, contextmanager
from types import SimpleNamespace

import pytest

from tests.release.positions import positions
from tests.support.club import account_of
from tests.support.games import ROOT
from tests.support.nodes import king, play_together
from tests.support.server import Visitor, running_club

FROZEN = ROOT / "tests" / "data" / "release-1.0.0" / "every-phase"
EXPECTED = json.loads((FROZEN / "expected.json").read_text(encoding="utf-8"))
TABLES = EXPECTED["tables"]
EVENTS = {
    "king": "sit leave start gather ready deal move forfeit "
    "undo undo_asked undo_agreed undo_refused",
    "lesson": "ready deal move undo leave",
    "daily": "ready deal move leave",
    "practice": "move undo leave",
    "pad": "write correct name players undo shelve",
    "cup": "join add groups leave reseat house start stop undo pull wedge name begin write pass "
    "close own_up thumb tap catch skip redare verdict",
}


def labels(*kinds):
    return [label for label, table in TABLES.items() if table["kind"] in kinds]


@contextmanager
def reopened(folder):
    shutil.copyfile(FROZEN / "club.sqlite3", folder / "club.sqlite3")
    with running_club(folder) as club, ExitStack() as stack:
        people = {
            name: stack.enter_context(Visitor(club.url, cookies=cookies))
            for name, cookies in EXPECTED["cookies"].items()
        }
        yield SimpleNamespace(club=club, people=people, folder=folder)


@pytest.fixture
def fresh(tmp_path):
    with reopened(tmp_path) as opened:
        yield opened


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    """For tests that each touch a table of their own."""
    with reopened(tmp_path_factory.mktemp("club")) as opened:
        yield opened


@contextmanager
def returning_to(table, people):
    assert positions(table, people) == table["positions"]
    with ExitStack() as stack:
        yield [stack.enter_context(people[name].at_table(table["id"])) for name in table["people"]]


def stored(file, query):
    with closing(sqlite3.connect(f"{file.as_uri()}?mode=ro", uri=True)) as db:
        return db.execute(query).fetchall()


def test_it_holds_every_type_of_event(tmp_path):
    copy = shutil.copyfile(FROZEN / "club.sqlite3", tmp_path / "club.sqlite3")
    logs = "select distinct kind, body ->> 'type' from events join tables on id = table_id"
    held = set(stored(copy, logs))
    assert held >= {(kind, event) for kind, events in EVENTS.items() for event in events.split()}


@pytest.mark.parametrize("label", labels("king", "lesson", "daily", "practice"))
def test_a_table_of_king_plays_on_to_its_end(shared, label):
    with returning_to(TABLES[label], shared.people) as lines:
        first = lines[0]
        if first.view["stage"] == "gathering":
            first.do("start")
        elif first.view["undo"]:
            lines[-1].do("vote", agree=True)
            assert lines[-1].view["undo"] is None
        was_left = first.view["stage"] == "abandoned"
        play_together(lines, lambda view: view["stage"] in ("finished", "abandoned"))
        assert was_left or first.view["stage"] == "finished"
        if TABLES[label]["kind"] == "king":
            paper = shared.people[TABLES[label]["people"][0]].get(f"/games/{first.view['game_id']}")
            assert paper.status_code == 200


@pytest.mark.parametrize("label", labels("pad"))
def test_a_pad_gives_the_same_file_and_is_written_to_its_end(shared, label):
    table, anna = TABLES[label], shared.people["Анна"]
    for language, text in table["sheet.csv"].items():
        file = anna.get(f"/pad/{table['id']}/sheet.csv", headers={"accept-language": language})
        assert file.content == text.encode()
    with returning_to(table, shared.people) as [pad]:
        for deal in range(pad.view["written"], len(table["entries"])):
            pad.do("write", deal=deal, entry=table["entries"][deal])
        assert pad.view["totals"] == table["final_totals"]


@pytest.mark.parametrize("label", labels("cup"))
def test_a_party_plays_on_to_its_end(shared, label):
    with returning_to(TABLES[label], shared.people) as phones:
        host = phones[0]
        if not host.view["turn"] and not host.view["ending"]:
            for name in ("Third", "Fourth"):
                host.do("add", name=name)
            host.do("start")
        while not host.view["ending"]:
            _take_the_plain_step(host, phones)


def _take_the_plain_step(host, phones):
    turn = host.view["turn"]
    if races := host.view["races"]:
        for phone in phones:
            phone.send({"type": "tap", "race": races[0]["id"], "way": races[0]["kind"]})
        host.until(lambda view: races[0]["id"] not in [race["id"] for race in view["races"]])
    elif not turn["card"]:
        host.do("pull", slot=host.view["ring"]["cards"][0]["slot"])
    else:
        host.do("close" if turn["task"] else "wedge")


def test_everybody_is_still_signed_in_and_has_their_money(fresh):
    listed = json.loads(king("club", "list", "--json", "--data", fresh.folder).stdout)
    for now, then in zip(listed, EXPECTED["millionaires"], strict=True):
        assert now.items() >= then.items()
    for name, person in fresh.people.items():
        assert (account_of(fresh.club, person).name or "guest") == name
    assert "Маша" in fresh.people["Анна"].get("/me").text
    with Visitor(fresh.club.url) as another_phone:
        assert "Алена" in another_phone.post(EXPECTED["link"]).text


def test_its_uploads_and_kept_reviews_open(fresh):
    anna = fresh.people["Анна"]
    for game_id, record in EXPECTED["uploads"].items():
        assert anna.get(f"/games/{game_id}/record").text == record
    kept = stored(fresh.folder / "club.sqlite3", "select game_id, seat, number from deal_reviews")
    assert len(kept) >= 9
    for game_id, seat, number in kept:
        review = anna.get(f"/games/{game_id}/review?seat={seat}&deal={number}")
        assert review.status_code == 200
        assert 'id="progress"' not in review.text


@pytest.mark.parametrize("name", ["Boris", "Алена"])
def test_a_member_who_leaves_is_erased_from_the_old_logs(fresh, name):
    def mentions(name):
        texts = "select body from events union all select card from tables"
        return sum(name in text for [text] in stored(fresh.folder / "club.sqlite3", texts))

    assert mentions(name) > 3 and not mentions("Глеб")
    person = fresh.people[name]
    person.post("/me/delete", data={"handle": account_of(fresh.club, person).handle})
    assert not mentions(name) and mentions("Анна")
