"""What holds for every honest bot."""

from random import Random

import pytest

from kingclub.bots.arena import Bot, play_set
from kingclub.bots.choice import choose
from kingclub.bots.levels import LEVELS
from kingclub.king.game import Game
from kingclub.king.rulebook import load_rules, rule_set_names
from tests.support.games import random_positions, with_unseen_cards_moved
from tests.support.positions import dealt, every_opening, opening_id

FEW = 8


def choices(name, how_many):
    """Positions from all through a game in which there is a choice, calls among them."""
    games = [game for game in random_positions(load_rules(name), 7) if game.legal_moves()[1:]]
    by_phase = {game.deal.board.phase: game for game in games}
    return [*Random(7).sample(games, how_many), *by_phase.values()]


@pytest.mark.parametrize("opening", every_opening(), ids=opening_id)
def test_every_level_finishes_every_contract_with_legal_moves(opening):
    chance = Random(opening_id(opening))
    game = dealt(opening, chance)
    while game.turn is not None:
        game = game.play(Bot(chance.choice(LEVELS), FEW).move(game, seed=1))
    board = game.deal.board
    assert sum(game.scores[-1]) == (0 if board.is_void else game.rules.worth(board.contract))


@pytest.mark.parametrize("name", ["dos-long", "turkish"])
@pytest.mark.parametrize("level", LEVELS)
def test_every_level_names_contracts_to_the_end_of_a_game(name, level):
    game, chance = Game(load_rules(name)), Random(1)
    while not game.finished:
        game = game.with_shuffled_deal(chance)
        game = game.play(Bot(level, FEW).move(game, seed=1))
        while game.turn is not None:
            game = game.play(game.legal_moves()[0])

    assert sum(game.totals) == 0


@pytest.mark.parametrize("name", rule_set_names())
def test_moving_unseen_cards_about_never_changes_a_move(name):
    for game in choices(name, 15):
        moved = with_unseen_cards_moved(game, game.turn, Random(1))
        for level in LEVELS:
            assert Bot(level, FEW).move(moved, seed=5) == Bot(level, FEW).move(game, seed=5)


@pytest.mark.parametrize("name", ["dos", "international"])
def test_nobody_is_picked_on_for_being_ahead(name):
    for game in choices(name, 8):
        view = game.view(game.turn)
        standings = [
            tuple(900 if seat == ahead else -300 for seat in game.seats) for ahead in game.seats
        ]
        for level in LEVELS:
            moves = {choose(level, view._replace(totals=totals), 5, FEW) for totals in standings}
            assert len(moves) == 1


@pytest.mark.parametrize(
    ("better", "worse", "sets"),
    [("novice", "random", 4), ("regular", "novice", 4), ("expert", "regular", 4)],
)
def test_a_level_beats_the_one_below(better, worse, sets):
    rules = load_rules("dos")
    results = [play_set(rules, Bot(better), Bot(worse), str(seed)) for seed in range(sets)]
    assert sum(result.total for result in results) > 0


@pytest.mark.parametrize("name", ["russian-trumps", "russian-three", "rifki"])
def test_a_bot_without_chance_is_at_par_against_itself(name):
    result = play_set(load_rules(name), Bot("regular"), Bot("regular"), "1")
    assert set(result.by_contract.values()) == {0}
