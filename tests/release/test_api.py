import pytest

import kingclub
from tests.support.games import EXAMPLES, example


def test_a_seed_repeats_a_game_and_no_seed_does_not():
    def first_hand(seed):
        return kingclub.new_game("turkish", seed=seed).view(0).hand

    assert first_hand(1) == first_hand(1) != first_hand(2)
    assert first_hand(None) != first_hand(None)


def test_a_game_never_changes_and_takes_moves_as_people_type_them():
    game = kingclub.new_game(seed=1)
    card = game.legal_moves()[0]
    after = game.play(f" {card.lower()} ")
    assert after.view(0).trick == ((game.turn, card),)
    assert game.view(0).trick == ()


def test_malformed_and_illegal_moves_are_told_apart():
    game = kingclub.new_game(seed=1)
    with pytest.raises(kingclub.MalformedMove):
        game.play("banana")
    with pytest.raises(kingclub.IllegalMove, match="own hand"):
        game.play(game.view((game.turn + 1) % 4).hand[0])
    with pytest.raises(kingclub.Refusal, match="no seat 4"):
        game.view(4)


def test_a_russian_trumps_chooser_sees_three_cards_and_then_eight():
    game = kingclub.new_game("russian-trumps", seed=1)
    while len(game.scores) < 7:
        game = game.play(game.legal_moves()[0])
    assert [len(game.view(seat).hand) for seat in range(4)] == [3, 3, 3, 3]
    assert len(game.play("trump:S").view(game.turn).hand) == 8


def test_a_record_survives_loading_and_saving(tmp_path):
    game = kingclub.load_record(EXAMPLES / "russian-house-options.json")
    kingclub.save_record(game, tmp_path / "copy.json")
    assert kingclub.load_record(tmp_path / "copy.json") == game
    assert list(game.totals) == example("russian-house-options")["totals"]
