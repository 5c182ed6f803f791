"""A table takes its seats and its course from the game's rules."""

import pytest

from kingclub.king.cards import RANK_OF
from kingclub.play.events import Dealt
from kingclub.play.state import Stage
from kingclub.refusal import Refusal
from tests.support.own_rules import for_three, with_redeals_and_an_early_win


def test_three_seats_are_filled_booked_and_kept_for_a_rematch(table):
    game = table("bob", rules=for_three(), opponents=["eeyore", "rabbit"])
    assert game.view("eve")["open_seats"] == [2]
    assert game.game.listing(game.state).summary["seat_count"] == 3
    with pytest.raises(Refusal, match="not free"):
        game.do("eve", "sit", seat=3)
    game.finish()
    assert len(game.view("ann")["seats"]) == len(game.bookings["ann"].standing) == 3
    game.do("bob", "rematch")
    assert game.state.game.rules == for_three()


def test_a_table_for_three_takes_only_two_opponents(table):
    with pytest.raises(Refusal, match="up to 2"):
        table(rules=for_three())


def test_a_void_deal_is_dealt_again_by_the_same_dealer_under_the_same_number(table):
    rules = with_redeals_and_an_early_win()
    game = table(rules=rules)
    rising = sorted(rules.deck, key=RANK_OF.get)
    one_without_honours = tuple(tuple(rising[13 * seat :][:13]) for seat in rules.seats)
    game.commit(Dealt(dealer=3, hands=one_without_honours, at=game.now))
    game.do("ann", "move", move="trump:S")
    assert game.state.game.deal.board.is_void
    game.until(lambda state: state.stage is Stage.PLAYING)
    view = game.view("ann")
    assert (view["deal_number"], view["board"]["dealer"]) == (1, 3)


def test_an_outright_win_ends_the_game_and_books_it(table):
    game = table(rules=with_redeals_and_an_early_win(wins_at=4))
    game.finish()
    played = game.state.game
    assert game.state.stage is Stage.FINISHED and played.deal_number < played.rules.deal_count
    assert game.view("ann")["places"][played.outright_winner] == 1
    assert not game.bookings["ann"].forfeit
