"""Guesses at the hidden hands."""

from collections import Counter
from itertools import combinations
from random import Random

import numpy as np
import pytest

from kingclub.bots.choice import choose
from kingclub.bots.knowledge import possible_cards, unseen_cards
from kingclub.bots.search.conversion import bits_of, cards_in
from kingclub.bots.search.importance import NO_TILTS
from kingclub.bots.search.worlds import WorldSampler, mean_errors
from kingclub.king.board import new_board
from kingclub.king.cards import of_suit
from kingclub.king.rulebook import load_rules
from tests.support.positions import (
    dealt,
    ending,
    every_opening,
    opening_id,
    openings_for_three,
    random_turns,
)


def replayed_in(game, world):
    """Raises if any move of the deal would have been illegal with these hands."""
    deal = game.deal._replace(dealt=tuple(cards_in(int(hand)) for hand in world))
    return deal.rewound(len(deal.board.moves))


def opened(rules_name, contract, seed):
    rules = load_rules(rules_name)
    return dealt(new_board(rules, 0, (rules.contracts[contract],)), Random(seed))


@pytest.mark.parametrize("opening", every_opening() + openings_for_three(), ids=opening_id)
def test_the_public_history_is_legal_in_every_sampled_world(opening):
    chance = Random(opening_id(opening))
    for game in list(random_turns(dealt(opening, chance), chance))[::4]:
        view = game.view(chance.choice(game.seats))
        sampler = WorldSampler(view, seed=1)
        for world in sampler.worlds(4).hands:
            assert {len(cards_in(int(hand))) for hand in world} == {game.rules.hand_size}
            assert sum(map(int, world)) == bits_of(game.rules.deck)
            assert set(view.hand) <= set(replayed_in(game, world).hands[view.seat])
        ever_dealt = np.bitwise_or.reduce(sampler.possible_deals(200))
        for seat, possible in enumerate(possible_cards(view)):
            if seat != view.seat:
                assert set(game.deal.hands[seat]) <= possible
                assert set(cards_in(int(ever_dealt[seat]))) <= {*possible, *view.board.played}


def near_the_end():
    chance = Random(3)
    turns = random_turns(opened("dos", "no-tricks", 3), chance)
    return next(game for game in turns if len(game.deal.board.played) == 24).view(0)


def test_all_deals_that_the_play_allows_are_equally_likely():
    view = near_the_end()
    unseen, possible = set(unseen_cards(view)), possible_cards(view)
    allowed = [
        (left, across)
        for left in combinations(possible[1], 2)
        for across in combinations(possible[2].difference(left), 2)
        if unseen.difference(left, across) <= possible[3]
    ]
    assert 3 < len(allowed) < 90
    deals = WorldSampler(view, seed=1).possible_deals(2000 * len(allowed))
    counts = Counter(map(tuple, deals.tolist()))
    assert len(counts) == len(allowed)
    assert all(1800 < times < 2200 for times in counts.values())


def test_a_heart_led_under_the_ban_proves_a_hand_of_hearts():
    game = opened("dos", "no-hearts", 0)
    hearts = of_suit(game.rules.deck, "H")
    rest = [card for card in game.rules.deck if card not in hearts]
    game = ending(
        "dos", "no-hearts", map(" ".join, (hearts, rest[:8], rest[8:16], rest[16:])), "7H"
    )
    assert possible_cards(game.view(1))[0] == set(hearts[1:])
    assert game.deal.board.shown_voids[0] == set()


def test_a_chooser_who_has_seen_three_cards_imagines_the_other_five():
    game = opened("russian-trumps", "trumps", 0)
    view = game.view(game.turn)
    own = WorldSampler(view, seed=1).worlds(300).hands[:, view.seat]
    assert np.bitwise_and.reduce(own) == bits_of(view.hand)
    assert np.bitwise_or.reduce(own) == bits_of(game.rules.deck)


def test_whoever_names_trumps_is_taken_to_be_long_in_them():
    game = opened("turkish", "trumps", 0)
    namer, spades = game.turn, bits_of(of_suit(game.rules.deck, "S"))
    sampler = WorldSampler(game.play("trump:S").view(0), seed=1)
    likely, merely_possible = sampler.worlds(500).hands, sampler.possible_deals(500)
    lengths = [np.bitwise_count(deals[:, namer] & spades) for deals in (likely, merely_possible)]
    assert lengths[0].mean() > lengths[1].mean() + 0.5


def test_whoever_could_have_thrown_a_queen_under_an_ace_is_taken_not_to_hold_it():
    hands = [
        "AS 7C 8C 9C 7D 8D 9D 7H",
        "7S 8S TC JC TD JD 8H 9H",
        "9S TS QC KC QD KD TH JH",
        "JS QS KS AC AD QH KH AH",
    ]
    sampler = WorldSampler(ending("dos", "no-girls", hands, "AS 8S").view(2), seed=1)
    likely, merely_possible = sampler.worlds(2000).hands, sampler.possible_deals(2000)
    shares = [np.mean(deals[:, 1] & bits_of(["QS"]) > 0) for deals in (likely, merely_possible)]
    assert shares[0] < 0.7 * shares[1]


def test_more_deals_are_looked_at_where_few_explain_the_play():
    view, careful = careful_view(12)
    usual, varied = (WorldSampler(view, 1, careful).worlds(128, most) for most in (0, 8000))
    assert len(varied.hands) == 128
    assert len(varied.firsts) > 1.5 * len(usual.firsts)


def careful_view(cards_played):
    game = opened("dos", "no-everything", 0)
    for _ in range(cards_played):
        game = game.play(choose("master", game.view(game.turn), seed=1, simulations=64))
    return game.view(game.turn), np.tile(np.float32([1, 0, 0, 0]), (4, 1))


def test_tilted_dealing_finds_more_worlds(monkeypatch):
    view, careful = careful_view(13)
    tilted = WorldSampler(view, 1, careful).worlds(4000)
    monkeypatch.setattr("kingclub.bots.search.worlds.TRIAL_DEALS", 10**9)
    plain = WorldSampler(view, 1, careful).worlds(4000)
    assert len(tilted.firsts) > 1.2 * len(plain.firsts)


def test_tilts_do_not_change_how_likely_a_world_is(monkeypatch):
    view = near_the_end()

    def shares(tilts):
        monkeypatch.setattr("kingclub.bots.search.worlds.tilts_from", lambda *_: tilts)
        hands = WorldSampler(view, seed=1).worlds(40_000).hands
        return {deal: times / len(hands) for deal, times in Counter(map(bytes, hands)).items()}

    wild = np.random.default_rng(1).uniform(0.3, 3, NO_TILTS.shape)
    assert shares(wild) == pytest.approx(shares(NO_TILTS.copy()), abs=0.006)


def test_repeats_of_one_deal_do_not_shrink_the_error():
    samples = np.array([1.0, 5.0, 2.0, 8.0])
    usual = samples.std(ddof=1) / 2
    assert mean_errors(samples, np.arange(4)) == pytest.approx(usual)
    assert mean_errors(samples.repeat(10), np.arange(0, 40, 10)) == pytest.approx(usual)
