"""The books and the paper, after a game with void deals or an outright winner."""

from kingclub.club.archive import stored_game
from kingclub.club.career import career_of
from kingclub.club.chronicle import ColumnWriter, running_totals
from tests.support.club import end_game, enrol
from tests.support.fact_check import checked, printed
from tests.support.moments import example_games


def test_whoever_makes_king_is_first_even_with_the_lowest_total(database):
    anna, played = enrol(database, "Anna"), example_games("rifki")[0]
    seat = played.totals.index(min(played.totals))
    game_id = end_game(database, played._replace(outright_winner=seat), {seat: anna})
    stored = database.read_now(stored_game, game_id)
    assert stored.places[seat] == 1
    assert ColumnWriter(stored, "en").headline().startswith("Anna makes King")
    assert [rival.ahead for rival in database.read_now(career_of, anna.id).rivalries] == [1, 1, 1]


def test_void_deals_count_in_no_average_chart_or_sentence(database):
    anna = enrol(database, "Anna")
    game = next(game for game in example_games("rifki") if game.void_deals and game.finished)
    counted = len(game.deals) - game.void_deals
    end_game(database, game, {0: anna})
    assert sum(row.deals for row in database.read_now(career_of, anna.id).contracts) == counted
    assert len(running_totals(game)) == game.number_of(len(game.deals) - 1) == counted
    assert [text for _, _, text, is_true in checked(game, "0") if not is_true] == []


def test_a_game_abandoned_after_nothing_but_a_void_deal_has_a_column():
    game = next(game for game in example_games("rifki") if game.void_deals)
    void = next(deal for deal in game.deals if deal.board.void)
    only_void = game._replace(deals=(void,), scores=((0,) * 4,), void_deals=1, outright_winner=None)
    assert "after 0 deals of 20" in printed(only_void).lede


def test_the_pages_of_a_game_number_only_the_deals_that_count(club, visit):
    anna = enrol(club.database, "Anna")
    game = next(game for game in example_games("rifki") if game.void_deals and game.finished)
    here, reader = f"/games/{end_game(club.database, game, {0: anna})}", visit()
    last, counted = len(game.deals), len(game.deals) - game.void_deals
    column = reader.get(here).text
    assert column.count("<s>") == game.void_deals
    assert f'/deals/{last}">{counted}. ' in column
    assert f"Deal {counted} of 20" in reader.get(f"{here}/deals/{last}").text
    assert f"<h1>Deal {counted}" in reader.get(f"{here}/review?deal={last}").text
    assert reader.get(f"/members/{anna.handle}").status_code == 200
