"""The books, the column and the coach take the number of seats from the game's rules."""

from kingclub.club import books
from tests.support.club import account_of, end_game
from tests.support.coach import make_review, replay_in
from tests.support.fact_check import checked
from tests.support.games import random_game
from tests.support.own_rules import for_three


def test_every_sentence_about_three_players_is_true():
    for seed in range(20):
        verdicts = list(checked(random_game(for_three(), seed), str(seed)))
        assert verdicts
        assert [text for _, _, text, is_true in verdicts if not is_true] == []


def test_a_game_for_three_is_booked_reported_reviewed_and_replayed(club, player):
    game = random_game(for_three(), 0)
    game_id = end_game(club.database, game, {2: account_of(club, player)})
    [entry] = club.database.read_now(books.entries_of, game_id)
    assert entry.dollars == (game.totals[2] * 3 - sum(game.totals)) * 10 // 3
    here = f"/games/{game_id}"
    assert player.get(here).text.count('class="podium-name"') == 3
    assert make_review(player, game_id, deal=1)[-1] == {"done": True}
    assert 'class="decision"' in player.get(f"{here}/review?deal=1").text
    replay = player.get(f"{here}/deals/1")
    assert len(replay_in(replay)["hands"]) == replay.text.count('class="player"') == 3
    assert player.get(f"{here}/deals/1?seat=3").status_code == 400
