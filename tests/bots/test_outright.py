"""Playing for and against a King in `rifki`."""

import numpy as np
import pytest

from kingclub.bots.choice import choose
from kingclub.bots.search.analysis import evaluate
from kingclub.bots.search.outright import is_king_in_reach, king_prizes
from kingclub.king.cards import RANK_OF
from kingclub.king.rulebook import load_rules
from tests.support.positions import holding, opened

TEN_TRUMPS = "AS KS QS JS TS 9S 8S 7S 6S 5S"


def after_trumps(king_at, side_cards, cards):
    """Seat 0 leads its trumps from the top, and the others throw their lowest cards."""
    rules = load_rules("rifki", {"king_at": king_at, "break_trumps": False, "redeals": "none"})
    game = holding(opened(rules, "trumps", 3), 0, f"{TEN_TRUMPS} {side_cards}").play("trump:S")
    trumps = iter(TEN_TRUMPS.split())
    for _ in range(cards):
        lowest = min(game.legal_moves(), key=RANK_OF.get)
        game = game.play(lowest if game.turn else next(trumps))
    return game.view(game.turn)


def points_and_loss(view):
    """Of the worst card against the best."""
    best, *_, worst = evaluate(view, seed=1, simulations=200)
    return best.score - worst.score, worst.loss


def test_the_trick_that_makes_a_king_is_worth_far_more_than_its_price():
    view = after_trumps("eleven", "AH 2D 2C", 40)
    assert {choose(level, view, seed=1) for level in ("expert", "master")} == {"AH"}
    points, loss = points_and_loss(view)
    assert loss > 10 * points > 0
    points, loss = points_and_loss(after_trumps("never", "AH 2D 2C", 40))
    assert loss == pytest.approx(points)


def test_throwing_a_card_that_may_stop_a_king_costs_more_than_its_trick():
    view = after_trumps("eleven", "KH KD KC", 37)
    points, loss = points_and_loss(view)
    assert loss > 1.5 * points > 0
    assert choose("master", view, seed=1)[0] != "A"


def test_a_king_is_in_reach_until_it_is_made_and_costs_the_others_what_its_maker_gains():
    board = after_trumps("eleven", "AH 2D 2C", 40).board
    assert is_king_in_reach(board)
    assert not is_king_in_reach(after_trumps("ten", "AH 2D 2C", 40).board)
    tricks = np.array([[11, 10], [2, 1], [0, 1], [0, 1]])
    prizes = [king_prizes(board, seat, tricks).tolist() for seat in board.seats]
    assert prizes == [[1950, 0], [-650, 0], [-650, 0], [-650, 0]]
