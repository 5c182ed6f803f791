"""Who may see which cards; records coming and going; and playing on."""

import html
import json

import pytest

from kingclub.club.deletion import delete_member
from kingclub.records.document import MAX_RECORD_BYTES
from kingclub.records.reading import read_record
from kingclub.refusal import Refusal
from tests.support.club import CHARACTERS, account_of, first_deals, joined, some_game
from tests.support.coach import game_id_in, make_review, replay_in, upload, uploaded
from tests.support.games import example
from tests.support.server import has_the_turn


def play_on(visitor, game_id, number, seat, moves):
    path = f"/games/{game_id}/deals/{number}/practice"
    return visitor.post(path, data={"seat": seat, "moves": moves})


def every_door(visitor, game_id, number):
    """The status of each way to a deal's cards."""
    here = f"/games/{game_id}"
    return {
        visitor.get(f"{here}/deals/{number}").status_code,
        visitor.get(f"{here}/deals/{number}/notes").status_code,
        visitor.get(f"{here}/review?deal={number}").status_code,
        visitor.post(f"{here}/review?deal={number}").status_code,
        play_on(visitor, game_id, number, 0, 0).status_code,
    }


def deals_in_record(visitor, game_id):
    return len(read_record(visitor.get(f"/games/{game_id}/record").content).game.deals)


def test_anyone_with_the_link_sees_every_hand_and_every_move(visit, ended):
    deal = some_game().deals[1]
    shown = replay_in(visit().get(f"/games/{ended}/deals/2"))
    assert list(map(set, shown["hands"])) == list(map(set, deal.dealt))
    assert [frame["made"]["move"] for frame in shown["frames"][1:]] == deal.board.moves
    assert tuple(shown["frames"][-1]["scores"]) == deal.board.scores
    assert shown["names"][1] == "Аня"


def test_in_a_game_that_goes_on_only_finished_deals_open(player, visit):
    table_id = player.new_table()
    with player.at_table(table_id) as line:
        line.play_until(has_the_turn)
        assert player.get(f"/table/{table_id}/review").status_code == 400
        line.play_until(lambda view: view["deal_number"] == 2)
        game_id = game_id_in(player.get(f"/table/{table_id}/review"))
        make_review(player, game_id)
        for visitor in (player, visit()):
            assert every_door(visitor, game_id, 1) == {200}
            assert every_door(visitor, game_id, 2) == {404}
            assert deals_in_record(visitor, game_id) == 1
        assert table_id in player.get(f"/games/{game_id}/review").text
        assert table_id not in visit().get(f"/games/{game_id}/review").text
        assert line.play_until(has_the_turn)["booked"]


def test_among_friends_a_deal_stays_shut_while_it_can_be_taken_back(player):
    table_id = player.new_table(company="friends")
    with player.at_table(table_id) as line:
        line.do("start")
        line.play_until(lambda view: view["stage"] == "summary")
        page = player.get(f"/table/{table_id}/review")
        game_id = game_id_in(page)
        assert "Deal 1 can still be taken back" in page.text
        assert every_door(player, game_id, 1) == {400}
        assert deals_in_record(player, game_id) == 0
        line.play_until(lambda view: view["deal_number"] == 2)
        make_review(player, game_id)
        assert every_door(player, game_id, 1) == {200}


def test_the_table_of_the_day_is_no_way_to_its_deals(player):
    table_id = player.post("/daily").url.path.rpartition("/")[2]
    assert player.get(f"/table/{table_id}/review").status_code == 404


def test_a_downloaded_record_can_be_uploaded_again(player, visit, ended):
    saved = player.get(f"/games/{ended}/record")
    assert saved.headers["content-disposition"].startswith("attachment")
    game_id = game_id_in(upload(visit(), saved.content))
    assert game_id != ended
    assert visit().get(f"/games/{game_id}/record").content == saved.content


def test_an_upload_is_read_as_leniently_as_by_king_replay(visit):
    record = example("dos") | {"players": ["Аня", "Боря", "Вера", "Гриша"]}
    typed = json.dumps(record, ensure_ascii=False)[:-1] + ",}"
    game_id = game_id_in(upload(visit(), typed.encode("cp1251")))
    assert replay_in(visit().get(f"/games/{game_id}/deals/14"))["names"] == record["players"]


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b"\xff\xd8\xff\xe0 a photograph",
        b"[" * 100,
        b" " * (MAX_RECORD_BYTES + 1),
        json.dumps(example("dos") | {"totals": [1, 2, 3, 4]}).encode(),
    ],
    ids=["empty", "binary", "deep", "large", "wrong totals"],
)
def test_a_bad_upload_is_refused_in_the_words_of_king_replay(visit, content):
    with pytest.raises(Refusal) as refusal:
        read_record(content)
    response = upload(visit(), content)
    assert response.status_code == 400
    assert str(refusal.value) in html.unescape(response.text)


def test_a_record_with_no_deal_is_refused(visit):
    assert upload(visit(), json.dumps(example("dos") | {"deals": []})).status_code == 400


@pytest.mark.parametrize("moves", [0, 9])
def test_an_uploaded_deal_may_be_unfinished(player, moves):
    game_id = uploaded(player, some_game("dos-long").rewound(0, moves))
    make_review(player, game_id)
    assert every_door(player, game_id, 1) == {200}
    assert "not finished" in player.get(f"/games/{game_id}/review").text


def test_playing_on_is_one_unbooked_deal_from_that_very_position(player, visit, ended):
    position = some_game().rewound(1, 6)
    table_id = play_on(player, ended, 2, position.turn, 6).url.path.rpartition("/")[2]
    with player.at_table(table_id) as line:
        view = line.view
        assert tuple(view["hand"]) == position.view(position.turn).hand
        assert (view["board"]["move_count"], view["booked"]) == (6, False)
        for seat, character in enumerate(CHARACTERS):
            assert seat in (1, position.turn) or view["seats"][seat]["character"] == character
        assert player.post(f"/table/{table_id}/hint").status_code == 200
        assert table_id not in player.post("/play").url.path
        view = line.play_until(lambda view: view["stage"] == "finished")
    assert len(view["sheet"]) == 2
    replay = view["next_steps"][-1]["path"]
    assert len(replay_in(player.get(replay))["frames"]) == view["board"]["move_count"] + 1
    stranger = joined(visit(), "Боря")
    for path in (replay, f"/table/{table_id}", f"/table/{table_id}/review"):
        assert stranger.get(path).status_code == 400


@pytest.mark.parametrize(("seat", "moves"), [(4, 0), (0, -1), (0, 99)])
def test_playing_on_needs_a_seat_and_a_move_to_make(player, seat, moves):
    game_id = uploaded(player, first_deals(some_game(), 1))
    assert play_on(player, game_id, 1, seat, moves).status_code == 400


def test_an_upload_goes_when_its_member_leaves_the_club(club, player, visit):
    game_id = uploaded(player, first_deals(some_game(), 1))
    club.database.write_now(delete_member, account_of(club, player))
    assert visit().get(f"/games/{game_id}/record").status_code == 404
