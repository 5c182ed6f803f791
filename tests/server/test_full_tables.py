"""Each game at a table whose log has no room left."""

import pytest

from kingclub.tables import capacity, log
from tests.support.club import new_table_of


@pytest.fixture
def fill_up(monkeypatch):
    def fill_up():
        for limit in ("NEW_GAME_LIMIT", "LIMIT"):
            monkeypatch.setattr(capacity, limit, capacity.LogSize(0, 0))

    return fill_up


def test_king_is_played_on_and_left_and_only_its_rematch_is_refused(visit, fill_up):
    table_id = (player := visit()).new_table()
    fill_up()
    with player.at_table(table_id) as line:
        line.play_until(lambda view: len(view["sheet"]) == 2)
        assert line.do("leave")["stage"] == "abandoned"
        assert line.send({"type": "rematch"})["reason"] == "tables.worn_out"


def test_a_cup_takes_no_newcomer_and_lets_its_players_go(visit, fill_up):
    table_id = new_table_of("cup", host := visit())
    with host.at_table(table_id) as line:
        for name in "ABCDE":
            line.do("add", name=name)
        fill_up()
        assert line.send({"type": "add", "name": "F"})["reason"] == "tables.log_full"
        line.do("leave", player=0)
        assert line.send({"type": "start"})["reason"] == "tables.worn_out"


def test_a_pad_can_be_put_away_once(club, visit, fill_up):
    table_id = new_table_of("pad", keeper := visit())
    fill_up()
    assert [keeper.post(f"/pad/{table_id}/shelve").status_code for _ in range(2)] == [200, 200]
    assert club.database.read_now(log.latest_seqs, [table_id]) == {table_id: 1}
