import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from kingclub.club import books
from kingclub.club.accounts import account_at
from kingclub.club.archive import stored_game
from kingclub.club.career import career_of, past_games
from kingclub.club.millionaires import standings
from kingclub.club.news import club_news
from kingclub.club.results import Booking
from kingclub.king.rulebook import load_rules, rule_set_names
from tests.support.club import account_of, end_game, enrol, first_deals, seats_by_result, some_game
from tests.support.games import random_game

pytestmark = pytest.mark.usefixtures("seeded_chance")


def booking(standing, rate=1, forfeit=False, member_id="", game_id="a1"):
    return Booking(game_id, member_id, 0, standing, rate, forfeit, time.time())


@pytest.mark.parametrize(
    ("standing", "rate", "forfeit", "dollars"),
    [
        ((720, -280, -300, -140), 1, False, 720),
        ((-12, 2, 4, 6), 10, False, -120),
        ((-24, -24, -24, -24), 10, False, 0),
        ((-53, 25, -37, -31), 10, False, -290),
        ((-160, 0, 0, 0), 1, True, -120),
        ((0, -160, 0, 0), 1, True, 0),
        ((-50, 0, 0, 0), 1, True, -38),
    ],
)
def test_a_result_is_booked_against_the_average(standing, rate, forfeit, dollars):
    assert books.dollars_of(booking(standing, rate, forfeit)) == dollars


@pytest.mark.parametrize("rules", rule_set_names())
def test_a_finished_game_drains_nobody(rules):
    game = some_game(rules)
    result = booking(game.totals, game.rules.dollars_per_point)
    assert sum(books.dollars_of(replace(result, seat=seat)) for seat in game.seats) == 0


def test_a_game_reported_again_is_booked_once(database):
    anna, game = enrol(database, "Anna"), some_game()
    loser = seats_by_result(game)[-1]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda _: end_game(database, game, {loser: anna}, "a1"), range(4)))
    after = database.read_now(account_at, anna.handle)
    assert (after.balance, after.games, after.chocolates) == (game.totals[loser], 1, 1)
    assert {row.deals for row in database.read_now(career_of, anna.id).contracts} == {1}
    news = database.read_now(club_news)
    assert (news.games, news.chocolates, [game.id for game in news.latest]) == (1, 1, ["a1"])


def test_a_result_for_somebody_who_is_gone_is_dropped(database):
    gone = enrol(database, "Anna")._replace(id="gone")
    game_id = end_game(database, some_game(), {0: gone})
    assert database.read_now(books.entries_of, game_id) == []
    assert database.read_now(stored_game, game_id).seats[0].display_name("en") == "Incognito"


def test_those_booked_before_or_gone_do_not_keep_the_others_from_their_money(database):
    anna, boris, vera = (enrol(database, name) for name in ("Anna", "Boris", "Vera"))
    results = [
        replace(booking((30, 10, -15, -25), member_id=member_id), seat=seat)
        for seat, member_id in enumerate((anna.id, "gone", boris.id, vera.id))
    ]
    database.write_now(books.book, [replace(results[2], game_id="earlier")])
    database.write_now(books.book, results[:1])
    database.write_now(books.book, results)
    entries = database.read_now(books.entries_of, results[0].game_id)
    assert [(it.name, it.dollars, it.balance_after, it.balance) for it in entries] == [
        ("Anna", 30, 30, 30),
        ("Boris", -15, -30, -30),
        ("Vera", -25, -25, -25),
    ]


def test_a_stored_game_replays_under_rules_that_have_since_changed(database):
    dearer = load_rules("dos").in_full()
    dearer["contracts"]["no-king"]["prices"]["king"] = -999
    game = random_game(load_rules("dos").from_full(dearer), 1)
    game_id = end_game(database, game, {2: enrol(database, "Anna")})
    record = database.read_now(stored_game, game_id).record("ru")
    assert record.game.scores == game.scores
    assert min(record.game.scores[4]) == -999
    assert record.players == ("Винни-Пух", "Сова", "Anna", "Кот учёный")


def test_equal_balances_share_a_rank_across_pages_and_guests_have_none(database):
    for name, dollars in {"A": 30, "B": 10, "C": 10, "D": 10, "E": -5, None: 99}.items():
        result = booking((dollars, -dollars, 0, 0), member_id=enrol(database, name).id)
        database.write_now(books.book, [result])
    assert [row.rank for row in database.read_now(standings)] == [1, 2, 2, 2, 5]
    assert [row.rank for row in database.read_now(standings, 3, 2)] == [2, 2, 5]


def test_averages_count_only_games_that_were_booked_in_full(database):
    anna, boris = enrol(database, "Anna"), enrol(database, "Boris")
    first, second = some_game("dos", 1), some_game("russian", 2)
    end_game(database, first, {0: anna, 1: boris})
    end_game(database, second, {0: anna, 1: boris})
    end_game(database, first_deals(first, 3), {0: anna, 1: boris})
    career = database.read_now(career_of, anna.id)
    by_contract = {row.contract: (row.deals, row.dollars) for row in career.contracts}
    assert by_contract["no-hearts"] == (2, (first.scores[1][0] + second.scores[1][0] * 10) / 2)
    rival = next(rival for rival in career.rivalries if rival.name == "Boris")
    ahead = sum(game.totals[0] > game.totals[1] for game in (first, second))
    results = first.totals[0] + second.totals[0] * 10
    assert (rival.games, rival.ahead, rival.dollars) == (2, ahead, results / 2)
    assert [balance for _, balance in career.balances][:2] == [first.totals[0], results]
    history = database.read_now(past_games, anna.id, 10, 0)
    assert [(past.forfeit, past.game.rules.name) for past in history] == [
        (True, "dos"),
        (False, "russian"),
        (False, "dos"),
    ]


def test_a_game_played_at_a_table_is_booked_and_counts_once_the_guest_has_a_name(club, visit):
    player = visit()
    table_id = player.new_table("russian")
    with player.at_table(table_id) as line:
        view = line.play_until(lambda view: view["stage"] == "finished")
    column = f"/games/{view['game_id']}"
    assert club.database.read_now(standings) == []
    assert f"/table/{table_id}/rematch" in player.get(column).text
    assert table_id not in visit().get(column).text
    assert player.post("/me", data={"name": "Anna", "back": column}).url.path == column
    [row] = club.database.read_now(standings)
    assert (row.name, row.balance, row.games) == ("Anna", view["totals"][0] * 10, 1)


def test_help_books_the_loss_so_far_and_the_rest_is_practice(club, visit):
    player = visit()
    with player.at_table(player.new_table()) as line:
        view = line.play_until(lambda view: view["legal"] and len(view["sheet"]) == 3)
        standing = list(map(sum, zip(view["totals"], view["board"]["scores"], strict=True)))
        line.do("forfeit")
        view = line.play_until(lambda view: view["stage"] == "finished")
    after = account_of(club, player)
    loss = min(0, standing[0] - sum(standing) // 4)
    assert (after.balance, after.games, after.chocolates) == (loss, 1, 0)
    assert "the rest was practice" in player.get(f"/games/{view['game_id']}").text


def test_leaving_before_anyone_has_scored_is_no_game(club, visit):
    player = visit()
    with player.at_table(player.new_table()) as line:
        line.do("leave")
    assert account_of(club, player).games == 0
