"""Working on four suits at once gives each what it would get alone."""

from random import Random

import numba
import pytest

from kingclub.bots.kernel import by_suit
from kingclub.bots.kernel.interface import FIRST_SUIT, SUIT_BITS, SUIT_COUNT

STARTS = range(0, SUIT_COUNT * SUIT_BITS, SUIT_BITS)
ALONE = {
    "counts": lambda cards: cards.bit_count(),
    "flags": lambda cards: int(cards > 0),
    "suits_of": lambda cards: FIRST_SUIT if cards else 0,
    "under_lowest": lambda cards: (cards & -cards) - 1 if cards else FIRST_SUIT,
    "without_lowest_of_each": lambda cards: cards - (cards & -cards),
    "up_to_highest": lambda cards: 2 ** cards.bit_length() - 1,
    "under_highest": lambda cards: 2 ** max(0, cards.bit_length() - 1) - 1,
    "minimums": lambda first, second: min(first, second),
    "counts_from_one": lambda cards, held: 1 + cards.bit_count() if held else 0,
    "narrowed_in_each": lambda cards, preferred: cards & preferred or cards,
}


def some_holding(chance):
    one_card, dealt = 1 << chance.randrange(13), chance.getrandbits(13)
    return chance.choice((0, FIRST_SUIT, one_card, dealt, dealt & chance.getrandbits(13)))


def packed(by_suits):
    return sum(each << start for each, start in zip(by_suits, STARTS, strict=True))


@pytest.mark.parametrize("name", ALONE)
def test_no_suit_spills_into_its_neighbour(name):
    step, alone, chance = getattr(by_suit, name), ALONE[name], Random(name)
    arity = alone.__code__.co_argcount
    together = numba.njit((lambda a: step(a)) if arity == 1 else (lambda a, b: step(a, b)))
    for _ in range(1000):
        arguments = [[some_holding(chance) for _ in STARTS] for _ in range(arity)]
        assert together(*map(packed, arguments)) == packed(map(alone, *arguments)), arguments
