import time
from datetime import datetime
from random import Random

import pytest

from kingclub.daily import access, attempts, days
from kingclub.daily.progress import AttemptProgress
from kingclub.hosting import DAY
from kingclub.king.rulebook import load_rules
from tests.support.games import random_game
from tests.support.server import wait_until

TODAY = "2029-03-07"


def start(visitor, name):
    return visitor.post("/daily", data={"name": name}).url.path.rpartition("/")[2]


def play(visitor, name, deals=14):
    """Returns every view that asked for a move."""
    turns = []

    def is_done(view):
        if view["legal"]:
            turns.append(
                (view["hand"], view["board"], [seat["character"] for seat in view["seats"]])
            )
        return len(view["sheet"]) == deals

    with visitor.at_table(start(visitor, name)) as line:
        line.play_until(is_done)
    return turns, line.view


@pytest.fixture(autouse=True)
def pass_days(monkeypatch, request):
    """The club opens on the morning of TODAY, with seeded deals. Returns a way to move time on."""
    real_time = time.time
    shift = datetime.fromisoformat(f"{TODAY}T06:00Z").timestamp() - real_time()

    def pass_days(count):
        nonlocal shift
        shift += count * DAY

    monkeypatch.setattr(time, "time", lambda: real_time() + shift)
    request.getfixturevalue("club").database.write_now(days.begin_day, TODAY, Random(0))
    return pass_days


def test_everybody_meets_the_same_cards_and_the_same_answers(visit):
    assert play(visit(), "Ann", deals=2)[0] == play(visit(), "Bob", deals=2)[0]


def test_a_member_has_one_attempt_with_no_undo_hint_or_spectators(visit):
    ann, eve = visit(), visit()
    table_id = start(ann, "Ann")
    assert start(ann, "Ann") == table_id
    with ann.at_table(table_id) as line:
        line.play_until(lambda view: view["stage"] == "summary")
        assert line.send({"type": "undo"})["type"] == "refused"
        assert "hint" not in line.play_until(lambda view: view["legal"])["may"]
        line.do("leave")
        assert line.send({"type": "rematch"})["type"] == "refused"
    assert start(ann, "Ann") == table_id
    assert eve.get(f"/table/{table_id}").status_code == 400
    with eve.at_table(table_id) as line:
        assert line.view is None


def test_a_second_attempt_from_the_same_browser_is_marked(club, visit):
    family, stranger = visit(), visit()
    start(family, "Ann")
    family.cookies.delete("king_member")
    start(family, "Bob")
    start(stranger, "Cat")
    ranking = club.database.read_now(attempts.ranking, TODAY)
    assert {attempt.name for _, attempt in ranking if attempt.repeated} == {"Bob"}
    assert "second attempt" in stranger.get("/daily").text


def test_the_deals_open_only_to_those_who_have_finished_and_nothing_is_booked(club, visit):
    ann, bob = visit(), visit()
    _, view = play(ann, "Ann")
    _, bobs_view = play(bob, "Bob", deals=1)
    wait_until(lambda: "Still playing" not in ann.get("/daily").text)
    for game_id in (view["game_id"], bobs_view["game_id"], f"master-{TODAY}"):
        for path in (f"/games/{game_id}/deals/1", f"/games/{game_id}/review"):
            assert ann.get(path).status_code == 200
            assert bob.get(path).status_code == visit().get(path).status_code == 400
    ranking = club.database.read_now(attempts.ranking, TODAY)
    assert [(place, attempt.name) for place, attempt in ranking] == [(1, "Ann"), (None, "Bob")]
    assert ranking[0][1].total == view["totals"][0]
    assert not club.database.read_now(lambda db: db.exec_driver_sql("SELECT * FROM bookings").all())
    assert club.database.read_now(access.may_see_deals, TODAY, None, time.time() + DAY)


@pytest.mark.parametrize(("delay", "place"), [(0, 1), (DAY, None)])
def test_a_finish_after_the_day_is_over_is_not_ranked(club, visit, delay, place):
    start(visit(), "Ann")
    [(_, attempt)] = club.database.read_now(attempts.ranking, TODAY)
    game = random_game(load_rules("dos"), seed=1)
    progress = AttemptProgress(attempt.game_id, game, False, time.time() + delay)
    club.database.write_now(attempts.note_progress, progress)
    assert club.database.read_now(attempts.ranking, TODAY)[0][0] == place


def test_the_first_visitor_settles_the_day_and_the_date_alone_predicts_nothing(club):
    first = club.database.write_now(days.begin_day, "2030-01-01", Random(1))
    assert club.database.write_now(days.begin_day, "2030-01-01", Random(2)) == first
    assert (
        club.database.write_now(days.begin_day, "2030-01-02", Random(2)).plan.hands
        != first.plan.hands
    )


def test_a_game_left_overnight_is_offered_again_and_ends_at_its_own_results(visit, pass_days):
    ann = visit()
    table_id = start(ann, "Ann")
    offer = f'name="resume" value="{TODAY}"'
    assert offer in ann.get("/daily").text
    pass_days(1)
    for path in ("/daily", f"/daily/{TODAY}"):
        assert "Your game of March 7, 2029 is unfinished" in ann.get(path).text
        assert offer in ann.get(path).text
        assert offer not in visit().get(path).text
    assert ann.post("/daily", data={"resume": TODAY}).url.path == f"/table/{table_id}"
    with ann.at_table(table_id) as line:
        view = line.play_until(lambda view: view["stage"] == "finished")
    results = ann.get(view["next_steps"][-1]["path"])
    assert results.url.path == f"/daily/{TODAY}"
    assert "but after midnight UTC" in results.text
    assert offer not in ann.get("/daily").text


def test_a_page_kept_from_yesterday_does_not_use_up_today_s_attempt(club, visit, pass_days):
    ann = visit()
    with ann.at_table(start(ann, "Ann")) as line:
        line.do("leave")
    pass_days(1)
    assert ann.post("/daily", data={"resume": TODAY}).url.path == f"/daily/{TODAY}"
    assert club.database.read_now(attempts.ranking, "2029-03-08") == []


def test_the_front_page_and_the_members_own_lead_back_to_an_unfinished_attempt(visit, pass_days):
    table_id = start(anna := visit(), "Anna")
    link = f'href="/table/{table_id}"'
    pass_days(1)
    assert [link in anna.get(path).text for path in ("/", "/me")] == [True, True]
    with anna.at_table(table_id) as line:
        line.do("leave")
    assert [link in anna.get(path).text for path in ("/", "/me")] == [False, False]
