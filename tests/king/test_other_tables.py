"""Whole games with other numbers of seats and cards than the built-in rule sets have."""

import json
from random import Random

import pytest

from kingclub.king.dealing import draw_for_dealer
from kingclub.king.game import Game
from kingclub.king.rules import DECK_SIZES
from kingclub.king.schedule import final_sum
from kingclub.records.reading import record_from_stored
from kingclub.records.record import Record
from kingclub.refusal import Refusal
from tests.support.games import random_game, random_positions, with_unseen_cards_moved
from tests.support.own_rules import for_three, ours

TABLES = [(seats, size) for seats, sizes in DECK_SIZES.items() for size in sizes]
DEALS = {"dos": (14, 14), "russian-trumps": (11, 11), "russian-long": (42, 56)}
DEALS |= {"international": (10, 10), "turkish": (15, 20)}


@pytest.mark.parametrize(("seats", "size"), TABLES)
@pytest.mark.parametrize("base", DEALS)
def test_a_whole_game_adds_up_keeps_its_secrets_and_is_stored(base, seats, size):
    rules = ours(base, seat_count=seats, deck_size=size)
    positions = list(random_positions(rules, seed=size))
    game, chance = positions[-1], Random(1)
    assert (len(game.scores), len(game.totals)) == (DEALS[base][seats - 3], seats)
    for number, (deal, scores) in enumerate(zip(game.deals, game.scores, strict=True)):
        board = deal.board
        assert board.dealer == (game.deals[0].board.dealer + number) % seats
        assert {len(trick.cards) for trick in board.tricks} == {seats}
        assert board.is_settled
        assert board.down or sum(scores) == rules.worth(board.contract)
    for position in chance.sample(positions, 10):
        seat = chance.choice(rules.seats)
        assert with_unseen_cards_moved(position, seat, chance).view(seat) == position.view(seat)
    assert record_from_stored(json.loads(json.dumps(Record(game).as_stored()))).game == game


def test_three_play_in_turn_and_the_third_card_ends_the_trick():
    rules = for_three(deck_size=30)
    hands = ["8S 9S TS JS QS KS AS 7H 8H 9H", "8C 9C TC JC QC KC AC TH JH QH"]
    hands.append("7D 8D 9D TD JD QD KD AD KH AH")
    game = Game(rules).with_deal(2, [hand.split() for hand in hands]).play("7H").play("TH")
    assert (game.turn, game.legal_moves()) == (2, ("KH", "AH"))
    board = game.play("AH").play("7D").deal.board
    assert (board.scores, board.turn, board.trick.to_come) == ((0, 0, -2), 0, [0, 1])


def test_the_sum_of_a_game_for_three_follows_from_its_deck():
    rules = for_three(schedule=["no-tricks", "no-hearts", "take-king"])
    assert final_sum(rules) == sum(random_game(rules, 1).totals) == -2 * 12 - 2 * 9 + 16


def test_the_draw_for_dealer_goes_round_three_seats():
    draws = [draw_for_dealer(for_three(), Random(seed)) for seed in range(20)]
    assert {draw[-1][0] for draw in draws} == {0, 1, 2}


@pytest.mark.parametrize(
    ("top", "deal", "message"),
    [
        ({"players": list("ABCD")}, {}, "three names"),
        ({"totals": [0, 0, 0, 0]}, {}, "three whole numbers"),
        ({}, {"dealer": 3}, "from 0 to 2"),
        ({}, {"hands": ["AS"] * 4}, "three hands, not 4"),
    ],
)
def test_a_record_for_three_is_refused_in_terms_of_three(top, deal, message):
    stored = Record(Game(for_three()).with_shuffled_deal(Random(1))).as_stored() | top
    stored["deals"][0] |= deal
    with pytest.raises(Refusal, match=message):
        record_from_stored(stored)
