from random import Random

import pytest

from kingclub.bots.dos1993 import contracts_considered, dos1993_move
from kingclub.bots.levels import CHEAT, can_play
from kingclub.king.moves import Phase
from kingclub.king.rulebook import load_rules, rule_set_names
from kingclub.records.reading import read_record_file
from tests.support.games import recorded_1993
from tests.support.positions import ending

COMPUTER_SEATS = (0, 1, 2)


def computer_turns():
    for file in recorded_1993():
        whole = read_record_file(file).game
        for index, deal in enumerate(whole.deals):
            game = whole.rewound(index, 0)
            for move in deal.board.moves:
                if game.turn in COMPUTER_SEATS:
                    yield game.view(game.turn), game.deal.hands, move
                game = game.play(move)


def test_it_plays_every_card_and_considers_every_contract_that_the_original_did():
    contracts = cards = 0
    for view, hands, move in computer_turns():
        if view.board.phase is Phase.CONTRACT:
            contracts += 1
            assert move in contracts_considered(view)
        else:
            cards += 1
            assert dos1993_move(view, hands, Random(0)) == move
    assert contracts == 84
    assert cards > 2000


@pytest.mark.parametrize(("contract", "lead"), [("no-everything", "QS"), ("no-tricks", "9C")])
def test_a_tally_of_forty_passes_for_a_heart_only_in_no_everything(contract, lead):
    game = ending("dos", contract, ["9C 9D QS", "TC AH TD", "JS KD KC", "QC KH 9H"])
    assert dos1993_move(game.view(0), game.deal.hands, Random(0)) == lead


def test_it_ducks_even_when_the_trick_pays():
    game = ending("dos", "take-tricks", ["AS 7D", "7S KS", "8D 9D", "TD JD"], "AS")
    assert dos1993_move(game.view(1), game.deal.hands, Random(0)) == "KS"


def test_it_draws_lots_within_the_first_group_that_its_hand_prefers():
    hands = ["AS AH AD AC KS KH KD KC", *["7S"] * 3]
    game = ending("dos-long", None, hands)
    named = {dos1993_move(game.view(0), game.deal.hands, Random(seed)) for seed in range(40)}
    assert named == {"take-girls", "take-last-two", "take-king", "take-everything"}


def test_it_knows_only_the_rules_of_1993():
    playable = [name for name in rule_set_names() if can_play(CHEAT, load_rules(name))]
    assert playable == ["dos", "dos-long"]
    assert not can_play(CHEAT, load_rules("dos", {"play_out": True}))
