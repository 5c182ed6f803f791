import re
from dataclasses import replace

from kingclub.web.limits import HINTS
from tests.support.club import joined
from tests.support.server import QUICK, Visitor, has_the_turn, running_club


def ask(visitor, table_id):
    return visitor.post(f"/table/{table_id}/hint", headers={"accept": "application/json"})


def test_a_hint_is_refused_until_the_game_is_off_the_books(player):
    table_id = player.new_table()
    with player.at_table(table_id) as line:
        line.play_until(has_the_turn)
        assert "still in the books" in ask(player, table_id).json()["error"]
        view = line.do("forfeit")
        assert re.search('data-best="(.*?)"', ask(player, table_id).text)[1] in view["legal"]


def test_a_hint_names_no_card_outside_the_hand_and_weighs_every_legal_one(player):
    table_id = player.new_table()
    with player.at_table(table_id) as line:
        line.play_until(lambda view: len(view["legal"]) > 2)
        view = line.do("forfeit")
        text = ask(player, table_id).text
    assert set(re.findall('data-card="(..)"', text)) <= set(view["hand"])
    assert text.count('class="index"') == len(view["legal"])


def test_a_hint_is_only_for_the_player_whose_turn_it_is(player, visit):
    table_id = player.new_table()
    with player.at_table(table_id) as line:
        line.play_until(has_the_turn)
        line.do("forfeit")
        for stranger in (visit(), joined(visit(), "Боря")):
            assert ask(stranger, table_id).status_code == 400
        line.play_until(lambda view: view["stage"] == "summary")
        assert "your own turn" in ask(player, table_id).json()["error"]


def test_there_are_no_hints_among_friends_or_in_the_game_of_the_day(player):
    friends = player.new_table(company="friends")
    with player.at_table(friends) as line:
        line.do("start")
        line.play_until(has_the_turn)
        assert "allows help" in ask(player, friends).json()["error"]
    daily = player.post("/daily").url.path.rpartition("/")[2]
    with player.at_table(daily) as line:
        line.play_until(has_the_turn)
        assert "allows help" in ask(player, daily).json()["error"]


def test_hints_are_rate_limited(tmp_path, monkeypatch, seeded_chance):
    monkeypatch.setattr("kingclub.web.routes.hint.HINTS", HINTS._replace(burst=2, per_second=1e-3))
    with (
        running_club(tmp_path, replace(QUICK, rate_limits=True)) as club,
        Visitor(club.url) as player,
        player.at_table(table_id := player.new_table()) as line,
    ):
        line.play_until(has_the_turn)
        line.do("forfeit")
        assert [ask(player, table_id).status_code for _ in range(3)] == [200, 200, 429]
