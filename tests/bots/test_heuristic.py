"""The rules of thumb."""

from random import Random

import pytest

from kingclub.bots.heuristic.novice import novice_move
from kingclub.bots.heuristic.regular import regular_move
from tests.support.positions import dealt, ending, every_opening, opening_id, random_turns

PENALTIES = [board for board in every_opening() if board.offered[0].is_penalty]


@pytest.mark.parametrize("opening", PENALTIES, ids=opening_id)
def test_in_last_seat_regular_never_takes_a_penalty_that_it_could_duck(opening):
    chance = Random(opening_id(opening))
    for _ in range(10):
        for game in random_turns(dealt(opening, chance), chance):
            board, seat = game.deal.board, game.turn
            if board.trick.awaits_last_card:
                after = {card: board.after(card) for card in game.legal_moves()}
                if any(later.trick.leader != seat for later in after.values()):
                    assert after[regular_move(game.view(seat))].scores[seat] == board.scores[seat]


def test_regular_sheds_the_queen_and_not_the_king_under_an_ace():
    game = ending("dos", "no-girls", ["AS 7D 8D", "QS KS 7S", "8S 9D TD", "9S JD KD"], "AS")
    assert regular_move(game.view(1)) == "QS"


def test_regular_throws_the_king_of_hearts_on_anothers_trick():
    game = ending("dos", "no-king", ["8S 7D 8D", "KH AH AC", "9S 9D TD", "TS JD KD"], "8S")
    assert regular_move(game.view(1)) == "KH"


def test_regular_wins_a_prize_as_cheaply_as_it_can():
    hands = ["7S 7D 8D", "8S 9D TD", "9S KS JD", "TS AS QD"]
    assert regular_move(ending("dos", "take-tricks", hands, "7S 8S 9S").view(3)) == "TS"


def test_the_novices_mistakes_are_habits_and_not_noise():
    hands = ["AS 7D 8D 7C", "7S TS JS KS", "8S 9D TD 8C", "9S JD KD 9C"]
    view = ending("dos", "no-tricks", hands, "AS").view(1)
    assert {novice_move(view, Random(seed)) for seed in range(40)} == {"KS", "7S"}
