"""The deals that the bots train on: the built-in rule sets, and house rules made up at random."""

from random import Random

import numpy as np

from kingclub.bots.kernel.interface import Integers
from kingclub.bots.search.conversion import deal_rules, shuffled_worlds
from kingclub.king.board import Board, new_board
from kingclub.king.cards import SUITS
from kingclub.king.contracts import Contract
from kingclub.king.house_rules import FORMAT, choices, house_rules
from kingclub.king.options import values_of
from kingclub.king.rulebook import load_rules, rule_set_names
from kingclub.king.rules import Rules

_HOUSE_SHARE = 0.25
# The club's own game is played the most, and has contracts that no other rule set teaches.
_FAVOURED = {"dos": 6}
_BOARDS_FOR_EACH_RULES = 5
# A house price is the usual one times e to a power with this deviation.
_PRICE_SPREAD = 1.0
_DOWN_SHARE, _NO_TRUMPS_SHARE = 0.35, 0.3


def training_boards(count: int, chance: Random) -> list[Board]:
    """A contract comes up as often as its stake is large. Short hands are cheaper, and commoner."""
    built_in = [load_rules(name) for name in rule_set_names()]
    shares = [_FAVOURED.get(rules.name, 1) / rules.hand_size**2 for rules in built_in]
    boards = []
    for rules in chance.choices(built_in, shares, k=count // _BOARDS_FOR_EACH_RULES):
        varied = _varied(rules, chance) if chance.random() < _HOUSE_SHARE else rules
        contracts = list(varied.contracts.values())
        stakes = [
            abs(varied.worth(contract)) * (varied.seat_count if contract.trumps else 1)
            for contract in contracts
        ]
        for contract in chance.choices(contracts, stakes, k=_BOARDS_FOR_EACH_RULES):
            boards.append(ready_to_play(varied, contract, chance))
    return boards


def _varied(base: Rules, chance: Random) -> Rules:
    options = {option: chance.choice(values_of(option)) for option in base.options}
    allowed = choices(load_rules(base.name, options))
    prices = {
        key: max(1, round(usual * chance.lognormvariate(0, _PRICE_SPREAD)))
        for key, usual in allowed.prices.items()
    }
    keys = {"format": FORMAT, "title": "Training", "based_on": base.name}
    table = zip(("players", "deck"), chance.choice(allowed.tables or [()]), strict=False)
    return house_rules({**keys, **dict(table), "options": options, "prices": prices})


def ready_to_play(rules: Rules, contract: Contract, chance: Random) -> Board:
    """A board whose calls have been made at random."""
    board = new_board(rules, rules.seats[-1], (contract,))._replace(contract=contract)
    has_trumps = contract.trumps and not (contract.auction and chance.random() < _NO_TRUMPS_SHARE)
    board = board._replace(
        trump=chance.choice(SUITS) if has_trumps else None,
        down=contract.down is not None and chance.random() < _DOWN_SHARE,
    )
    return board._replace(trump=None) if board.is_nulos else board


def training_worlds(board: Board, deals: int, chance: np.random.Generator) -> Integers:
    """Where the leader names trumps, that seat has the most of them in half of the deals."""
    assert board.contract is not None
    worlds = shuffled_worlds(board, deals, chance)
    if board.trump and not board.contract.auction:
        half = worlds[::2]
        longest = np.bitwise_count(half & deal_rules(board).trumps).argmax(axis=1)
        turned = (longest[:, None] + board.seats) % len(board.seats)
        half[:] = np.take_along_axis(half, turned, axis=1)
    return worlds
