"""Games and positions for tests."""

import json
from itertools import product
from pathlib import Path
from random import Random

import pytest

from kingclub.king.game import Game
from kingclub.king.options import values_of
from kingclub.king.rulebook import load_rules, rule_set_names

ROOT = Path(__file__).parents[2]
EXAMPLES = ROOT / "tests" / "data" / "examples"
EXAMPLE_GAMES = sorted(file for file in EXAMPLES.glob("*.json") if "OVL" not in file.name)


def example(name):
    return json.loads((EXAMPLES / f"{name}.json").read_text(encoding="utf-8"))


def recorded_1993():
    """Outside data, read in place beside the checkout."""
    files = sorted((ROOT.parent / "shared" / "recorded-1993").glob("game-*.json"))
    if not files:
        pytest.skip("the games recorded from the 1993 program are not beside the checkout")
    return files


def every_variant():
    """Every rule set under every combination of its options."""
    for name in rule_set_names():
        options = list(load_rules(name).options)
        for values in product(*map(values_of, options)):
            yield load_rules(name, dict(zip(options, values, strict=True)))


def variant_id(rules):
    return "-".join([rules.name, *(str(value)[:7] for value in rules.options.values())])


def random_positions(rules, seed):
    """Every position of one game of random moves, the finished one last."""
    chance = Random(seed)
    game = Game(rules)
    while not game.finished:
        if game.turn is None:
            game = game.with_shuffled_deal(chance)
        else:
            game = game.play(chance.choice(game.legal_moves()))
        yield game


def random_game(rules, seed):
    *_, finished = random_positions(rules, seed)
    return finished


def with_unseen_cards_moved(game, seat, chance):
    """The same position for `seat`, with all the cards it cannot see changing places."""
    deal = game.deal
    seen = deal.seen_by(seat)
    unseen = [card for hand in deal.hands for card in hand if card not in seen]
    swap = dict(zip(unseen, chance.sample(unseen, len(unseen)), strict=True))

    def moved(hands):
        return tuple(tuple(swap.get(card, card) for card in hands[other]) for other in game.seats)

    moved_deal = deal._replace(hands=moved(deal.hands), dealt=moved(deal.dealt))
    return game._replace(deals=(*game.deals[:-1], moved_deal))
