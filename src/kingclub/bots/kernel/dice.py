"""A small seeded generator (Knuth's 64-bit congruential one), whose state the caller owns."""

import numpy as np
from numpy.typing import NDArray

from kingclub.bots.kernel.bits import count, nth
from kingclub.bots.kernel.compiling import inlined

Dice = NDArray[np.uint64]

_MULTIPLIER = np.uint64(6364136223846793005)
_INCREMENT = np.uint64(1442695040888963407)
_GOOD_BITS = 32
_GUMBEL_STEPS = 256
_GUMBEL = -np.log(-np.log((np.arange(_GUMBEL_STEPS) + 0.5) / _GUMBEL_STEPS))


def new_dice(chance: np.random.Generator) -> Dice:
    return chance.integers(1 << 63, size=1, dtype=np.uint64)


@inlined
def _next_bits(dice: Dice) -> int:
    dice[0] = dice[0] * _MULTIPLIER + _INCREMENT
    return np.int64(dice[0] >> np.uint64(_GOOD_BITS))  # type: ignore[return-value]


@inlined
def roll(dice: Dice, sides: int) -> int:
    return (_next_bits(dice) * sides) >> _GOOD_BITS


@inlined
def fraction(dice: Dice) -> float:
    return _next_bits(dice) / (1 << _GOOD_BITS)


@inlined
def any_card(dice: Dice, cards: int) -> int:
    card: int = nth(cards, roll(dice, count(cards)))
    return card


@inlined
def gumbel(dice: Dice) -> float:
    """Noise which, added to preferences, makes taking the highest a draw from their softmax."""
    return float(_GUMBEL[roll(dice, _GUMBEL_STEPS)])
