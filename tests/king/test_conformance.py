"""One seeded suite over every rule set with its options, and over random house rules."""

import json
from random import Random

import pytest

from kingclub.king.legality import why_not
from kingclub.king.moves import Phase
from kingclub.king.rules import Rules
from kingclub.king.schedule import final_sum
from kingclub.records.reading import read_record
from kingclub.records.record import Record
from kingclub.words import LANGUAGES, say
from tests.support.games import (
    newer_variants,
    random_positions,
    released_variants,
    variant_id,
    with_unseen_cards_moved,
)
from tests.support.house_rules import random_house_rules

DEALS = {"dos": 14, "dos-long": 56, "russian": 14, "russian-long": 56, "russian-trumps": 11}
DEALS |= {"international": 10, "turkish": 20}
DEALS |= {"russian-three": 12, "rifki": 20, "brazilian": 10, "portuguese": 10}
WITHOUT_EVERYTHING = {14: 12, 56: 48, 11: 10}
VARIANTS = [*released_variants(), *newer_variants(), *map(random_house_rules, range(33))]


@pytest.fixture(scope="module", params=VARIANTS, ids=variant_id)
def positions(request):
    return list(random_positions(request.param, seed=variant_id(request.param)))


def test_a_game_ends_with_the_right_sums(positions):
    game = positions[-1]
    rules = game.rules
    everything = rules.options.get("everything", True)
    deals, counted = DEALS[rules.name], len(game.scores) - game.void_deals
    if game.outright_winner is not None:
        assert game.places[game.outright_winner] == 1
    elif rules.house:
        listed = len(rules.house.get("contracts", ())) * (1 if rules.schedule else rules.seat_count)
        assert (counted, sum(game.totals)) == (listed or deals, final_sum(rules))
    else:
        assert counted == (deals if everything else WITHOUT_EVERYTHING[deals])
        assert sum(game.totals) == (-96 if rules.name == "russian-trumps" and everything else 0)
    for deal, scores in zip(game.deals, game.scores, strict=True):
        assert sum(scores) == (0 if deal.board.void else rules.worth(deal.board.contract))


def test_cards_are_conserved(positions):
    for game in positions:
        held = [card for hand in game.deal.hands for card in hand]
        assert sorted(held + game.deal.board.played) == sorted(game.rules.deck)


def test_records_and_rules_round_trip(positions):
    for game in (positions[-1], Random(1).choice(positions)):
        assert read_record(Record(game).as_text().encode()).game == game
    rules = positions[0].rules
    assert Rules.from_full(json.loads(json.dumps(rules.in_full()))) == rules


def test_moving_unseen_cards_never_changes_a_view(positions):
    chance = Random(2)
    calls = [game for game in positions if game.deal.board.phase is not Phase.PLAY]
    for game in chance.sample(positions, min(30, len(positions))) + calls[-12:]:
        for seat in game.seats:
            assert with_unseen_cards_moved(game, seat, chance).view(seat) == game.view(seat)


def test_every_card_is_either_legal_or_refused_with_a_reason(positions):
    for game in Random(3).sample(positions, min(40, len(positions))):
        hand = game.deal.hands[game.turn or 0]
        for card in hand:
            reason = why_not(game.deal.board, hand, card)
            assert (reason is None) == (card in game.legal_moves())
            assert reason is None or all(say(language, reason) for language in LANGUAGES)
