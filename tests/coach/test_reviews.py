"""Reviews on a server: made once, kept, limited, and summed up on a member's page."""

import asyncio
import time
from dataclasses import replace

import pytest

from kingclub.coach import cleanup, review_store, reviewer
from kingclub.coach.costs import CostSummary, costs_of
from kingclub.coach.review import split_of
from kingclub.coach.upload_store import KEPT_DAYS
from kingclub.hosting import DAY
from kingclub.web.limits import REVIEWS
from kingclub.words import LANGUAGES
from tests.support.club import account_of, end_game, first_deals, some_game
from tests.support.coach import game_id_in, make_review, uploaded
from tests.support.server import QUICK, Visitor, running_club, wait_until

DONE = {"done": True}


def kept(club, game_id, game, seat):
    options = club.database.read_now(review_store.load_packed, game_id, game, seat)
    return review_store.unpack(game, seat, sorted(options), options)


def test_a_review_shows_its_progress_and_is_made_only_once(player, visit, ended):
    assert "data-review" in player.get(f"/games/{ended}/review").text
    *progress, last = make_review(player, ended)
    shares = [event["share"] for event in progress]
    assert len(shares) > 2
    assert shares == sorted(shares)
    assert (shares[-1], last) == (1, DONE)
    assert make_review(visit(), ended, seat=1) == [DONE]
    assert "The costliest moves" in visit().get(f"/games/{ended}/review?seat=1").text
    assert "data-review" in player.get(f"/games/{ended}/review?seat=2").text


@pytest.mark.parametrize("rules", ["dos-long", "russian-trumps", "international", "turkish"])
def test_every_kind_of_call_is_reviewed_in_both_languages(visit, rules):
    game = first_deals(some_game(rules), 8)
    seat = game.deal.board.calls[0].seat
    game_id = uploaded(visit(), game)
    assert make_review(visit(), game_id, seat=seat, deal=8)[-1] == DONE
    for language in LANGUAGES:
        reader = visit(headers={"accept-language": language})
        page = reader.get(f"/games/{game_id}/review?seat={seat}&deal=8").text
        notes = reader.get(f"/games/{game_id}/deals/8/notes?seat={seat}").text
        assert 'data-step="0"' in notes
        assert page.count('class="decision"') == notes.count('class="note"')


@pytest.mark.parametrize(
    ("path", "status"),
    [
        ("/games/nonesuch/review", 404),
        ("/games/%00/review", 404),
        ("/games/{}/review?seat=4", 400),
        ("/games/{}/review?deal=0", 404),
        ("/games/{}/deals/3", 404),
        ("/games/{}/deals/-1", 404),
        ("/games/{}/deals/first", 400),
        ("/games/{}/deals/1/notes", 404),
        ("/table/nonesuch/review", 404),
    ],
)
def test_a_wrong_address_is_refused(player, ended, path, status):
    assert player.get(path.format(ended)).status_code == status


def test_only_new_work_counts_against_the_rate(tmp_path, monkeypatch):
    once = REVIEWS._replace(burst=1, per_second=1e-3)
    monkeypatch.setattr("kingclub.web.routes.review.REVIEWS", once)
    with running_club(tmp_path, replace(QUICK, rate_limits=True)) as club, Visitor(club.url) as one:
        game_id = uploaded(one, first_deals(some_game(), 1))
        for _ in range(2):
            assert make_review(one, game_id, seat=0)[-1] == DONE
        assert one.post(f"/games/{game_id}/review?seat=1").status_code == 429


def test_a_full_queue_turns_away_new_work_and_still_serves_what_is_kept(player, ended, monkeypatch):
    make_review(player, ended, deal=1)
    monkeypatch.setattr(reviewer, "MAX_REVIEWS", 0)
    assert "queue" in make_review(player, ended, deal=2)[-1]["error"]
    assert make_review(player, ended, deal=1) == [DONE]


def test_a_review_that_its_reader_walks_away_from_gives_up_its_turn(club, player, monkeypatch):
    game_id = uploaded(player, some_game())
    monkeypatch.setattr(reviewer, "MAX_REVIEWS", 1)
    with player.stream("POST", f"/games/{game_id}/review") as response:
        assert response.headers["content-type"].startswith("text/event-stream")
        assert any("share" in line for line in response.iter_lines())
    wait_until(lambda: make_review(player, game_id, seat=1, deal=1)[-1] == DONE)


@pytest.mark.anyio
async def test_reviews_leave_half_the_threads_to_the_tables(club):
    class CountingBots:
        busy = most = 0
        workers = 4

        async def analyse(self, work, *arguments):
            self.busy += 1
            self.most = max(self.most, self.busy)
            result = await club.services.bots.analyse(work, *arguments)
            self.busy -= 1
            return result

    async def review(seat):
        return [share async for share in coach.review("game", some_game(), seat, [1])]

    coach = reviewer.Reviewer(club.database, bots := CountingBots())
    await asyncio.gather(*map(review, range(4)))
    assert bots.most == 2


def test_a_deal_played_differently_after_an_undo_is_reviewed_afresh(player):
    table_id = player.new_table()
    with player.at_table(table_id) as line:
        line.play_until(lambda view: view["stage"] == "summary")
        game_id = game_id_in(player.get(f"/table/{table_id}/review"))
        make_review(player, game_id, deal=1)
        view = line.do("undo")
        assert player.get(f"/games/{game_id}/deals/1").status_code == 404
        line.do("move", move=view["legal"][-1])
        line.play_until(lambda view: view["stage"] == "summary")
        assert make_review(player, game_id, deal=1) != [DONE]


def test_only_reviews_outside_the_archive_expire(club, player, ended):
    game = first_deals(some_game(), 2)
    outsider = uploaded(player, game)
    for game_id in (ended, outsider):
        make_review(player, game_id, seat=1, deal=1)
    for days, left in ((KEPT_DAYS - 1, 1), (KEPT_DAYS + 1, 0)):
        club.database.write_now(cleanup.delete_expired, time.time() + days * DAY)
        assert len(kept(club, ended, game, 1)) == 1
        assert len(kept(club, outsider, game, 1)) == left
        assert (player.get(f"/games/{outsider}/deals/1").status_code == 200) == bool(left)


def test_a_members_page_sums_up_their_wholly_reviewed_games(club, player, visit, ended):
    account, games = account_of(club, player), [first_deals(some_game("russian"), 2)]
    in_points = end_game(club.database, games[0], {3: account})
    make_review(player, in_points)
    make_review(player, ended, deal=1)
    costs = club.database.read_now(costs_of, account.id)
    reviews = kept(club, in_points, games[0], 3)
    rate = games[0].rules.dollars_per_point
    assert costs.unreviewed == [ended]
    assert costs.by_game == [pytest.approx(-split_of(reviews).play * rate / 2)]
    assert [row.dollars for row in costs.contracts] == pytest.approx(
        sorted((review.cost * rate for review in reviews), reverse=True)
    )
    assert "Review 1 more game" in player.get(f"/members/{account.handle}").text
    theirs = visit().get(f"/members/{account.handle}").text
    assert "Where the money goes" in theirs
    assert "more game" not in theirs


def test_the_trend_sets_earlier_games_against_later_ones():
    assert CostSummary([], [30, 20, 10], []).trend is None
    assert CostSummary([], [30, 20, 10, 5, 0], []).trend == (25, 5)
