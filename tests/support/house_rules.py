"""House rules for tests."""

from random import Random

from kingclub.king.house_rules import FORMAT, choices, house_rules
from kingclub.king.options import values_of
from kingclub.king.rulebook import load_rules, rule_set_names

GRANNYS_FILE = """\
format = "king-rules/1"
title = "Как у бабушки"
based_on = "russian"
players = 3
deck = 30
contracts = ["no-tricks", "no-hearts", "no-king", "take-tricks", "take-hearts", "take-king"]

[options]
boys = "kings"

[prices]
tricks = 3
king = 20
"""


def house_data(based_on="russian", **keys):
    return {"format": FORMAT, "title": "Ours", "based_on": based_on} | keys


def house(based_on="russian", **keys):
    return house_rules(house_data(based_on, **keys))


def random_house_rules(seed):
    """A short game where the base allows it. Successive seeds go round the bases."""
    chance, name = Random(seed), rule_set_names()[seed % len(rule_set_names())]
    options = {option: chance.choice(values_of(option)) for option in load_rules(name).options}
    allowed = choices(load_rules(name, options))
    keys = {"title": f"Seed {seed}", "options": options}
    if allowed.tables:
        keys["players"], keys["deck"] = chance.choice(allowed.tables)
    if allowed.order == "fixed":
        keys["contracts"] = chance.choices(allowed.deals, k=chance.randint(1, 8))
    elif allowed.order == "named":
        keys["contracts"] = chance.sample(allowed.contracts, chance.randint(1, 3))
    priced = chance.sample(list(allowed.prices), chance.randint(0, len(allowed.prices)))
    prices = {key: chance.choice([1, 10_000, chance.randint(2, 400)]) for key in priced}
    return house(name, prices=prices, **keys)
