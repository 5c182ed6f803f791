"""What each release stored still opens, whole."""

import json
import shutil
from contextlib import closing

import pytest

import kingclub
from kingclub.king.rulebook import rule_set_names
from kingclub.storage.connect import open_database
from kingclub.web.identity import MEMBER_COOKIE
from tests.release.freezing import contents
from tests.support.games import ROOT
from tests.support.nodes import king
from tests.support.server import Visitor, running_club


@pytest.fixture(
    params=sorted((ROOT / "tests" / "data").glob("release-*")), ids=lambda path: path.name
)
def release(request):
    return request.param


def read(file):
    return json.loads(file.read_text(encoding="utf-8"))


def test_its_database_opens_with_every_member_game_and_table(release, tmp_path):
    expected = read(release / "expected.json")
    shutil.copyfile(release / "club.sqlite3", tmp_path / "club.sqlite3")
    with closing(open_database(tmp_path)) as database:
        assert contents(database) == expected["contents"]
    cookies = {MEMBER_COOKIE: expected["cookie"]}
    with running_club(tmp_path) as club, Visitor(club.url, cookies=cookies) as anna:
        assert "Анна" in anna.get("/me").text
        for game_id in expected["contents"]["games"]:
            for path in (f"/games/{game_id}", f"/games/{game_id}/review?deal=1"):
                assert anna.get(path).status_code == 200


def test_its_floppy_imports(release, tmp_path):
    king("club", "import", release / "floppy.json", "--data", tmp_path).check_returncode()
    listed = json.loads(king("club", "list", "--json", "--data", tmp_path).stdout)
    expected = read(release / "expected.json")["contents"]["millionaires"]
    assert sorted([row["name"], row["balance"], row["games"]] for row in listed) == sorted(expected)


def test_its_records_replay_to_their_totals(release):
    files = list((release / "records").glob("*.json"))
    assert 7 <= len(files) <= len(rule_set_names())
    for file in files:
        game = kingclub.load_record(file)
        assert game.finished
        assert list(game.totals) == read(file)["totals"]
