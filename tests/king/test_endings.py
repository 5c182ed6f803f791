"""Void deals, and games that end before their last deal."""

from random import Random

import pytest

from kingclub.king.cards import fanned
from kingclub.king.game import Game
from kingclub.king.scoring import places
from kingclub.records.reading import record_from_stored
from kingclub.records.record import Record
from kingclub.refusal import Refusal
from tests.support.games import random_game, random_positions
from tests.support.own_rules import ours, with_redeals_and_an_early_win

RULES = with_redeals_and_an_early_win(wins_at=11)
EVEN_HANDS = [RULES.deck[seat::4] for seat in range(4)]
SMALL_CARDS = "2C 3C 4C 5C 6C 7C 8C 9C TC 2D 3D 4D 5D"
BARE_KING = "KH AH 2C 3C 4C 5C 6C 7C 8C 9C TC JC QC"


def first_deal(hand, rules=RULES):
    """Seat 0 holds this hand and chooses."""
    rest = [card for card in rules.deck if card not in hand.split()]
    return Game(rules).with_deal(3, [hand.split(), rest[::3], rest[1::3], rest[2::3]])


def played_out(game):
    while game.turn is not None:
        game = game.play(game.legal_moves()[0])
    return game


@pytest.mark.parametrize(
    ("hand", "call", "cause"),
    [(SMALL_CARDS, "trump:S", "no-honours"), (BARE_KING, "no-king", "bare-king")],
)
def test_a_hand_voids_the_deal_once_its_contract_is_named_and_is_shown(hand, call, cause):
    before = first_deal(hand)
    assert before.play("no-tricks").turn == 0
    game = before.play(call)
    board = game.view(2).board
    assert (game.turn, game.scores, board.void) == (None, ((0, 0, 0, 0),), cause)
    assert board.shown == ((0, fanned(hand.split())),)


def test_a_void_deal_is_dealt_again_by_the_same_seat_and_uses_nothing_up():
    game = first_deal(SMALL_CARDS)
    calls, hands = game.legal_moves(), game.deal.dealt
    for _ in range(3):
        game = game.play("trump:S").with_deal(3, hands)
    assert (game.deal_number, game.turn, game.legal_moves()) == (1, 0, calls)
    with pytest.raises(Refusal, match="dealt again by the same seat, 3"):
        game.play("trump:S").with_deal(0, hands)


def test_in_a_fixed_order_a_deal_is_void_as_it_is_dealt_and_the_contract_comes_again():
    king = {"no-king": {"prices": {"king": -160}, "redeal": "bare-king"}}
    game = first_deal(BARE_KING, ours("international", schedule=["no-king"], contracts=king))
    assert (game.turn, game.scores, game.finished) == (None, ((0, 0, 0, 0),), False)
    game = played_out(game.with_deal(3, EVEN_HANDS))
    assert (game.finished, sum(game.totals)) == (True, -160)


def test_one_queen_each_voids_a_deal_at_its_end():
    chance, outcomes = Random(1), set()
    for _ in range(60):
        game = Game(RULES).with_shuffled_deal(chance).play("no-girls")
        game = played_out(game)
        board = game.deal.board
        assert board.is_void == (board.tally["girls"] == (1, 1, 1, 1))
        assert sum(game.totals) == (0 if board.is_void else -400)
        outcomes.add(board.is_void)
    assert outcomes == {True, False}


def test_enough_tricks_end_the_game_once_the_deal_is_played_out():
    game = first_deal(" ".join(f"{rank}S" for rank in "23456789TJQKA")).play("trump:S")
    game = played_out(game)
    assert (game.finished, game.outright_winner, game.totals) == (True, 0, (650, 0, 0, 0))
    with pytest.raises(Refusal, match="seat 0 has won"):
        game.with_shuffled_deal(Random(1))
    assert not game.rewound(0, 50).finished


def test_an_outright_winner_is_first_and_the_others_follow_by_their_totals():
    assert places([50, -300, 200, 50], outright_winner=1) == (3, 1, 2, 3)


def test_any_point_of_a_game_with_void_deals_can_be_returned_to_and_stored():
    positions = list(random_positions(with_redeals_and_an_early_win(wins_at=13), seed=12))
    last = positions[-1]
    assert last.void_deals
    assert (len(last.scores), last.deal_number, sum(last.totals)) == (20 + last.void_deals, 20, 0)
    ends = [game for game in positions if game.turn is None]
    for game in [*ends, *Random(1).sample(positions, 40)]:
        assert last.rewound(len(game.deals) - 1, game.deal.board.move_count) == game
        assert game.finished_deals() == [Game(game.rules), *ends][len(game.scores)]
    assert record_from_stored(Record(last).as_stored()).game == last


def test_a_game_that_ended_early_is_stored_as_finished():
    game = random_game(with_redeals_and_an_early_win(wins_at=5), seed=1)
    assert game.deal_number < game.rules.deal_count
    stored = record_from_stored(Record(game).as_stored()).game
    assert stored.finished
    assert stored.places[game.outright_winner] == 1
