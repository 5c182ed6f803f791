"""A small seeded generator (Knuth's 64-bit congruential one), whose state the caller owns."""

import numpy as np

from kingclub.bots.kernel.bits import count, nth
from kingclub.bots.kernel.compiling import inlined
from kingclub.bots.kernel.interface import Rng

_MULTIPLIER = np.uint64(6364136223846793005)
_INCREMENT = np.uint64(1442695040888963407)
_GOOD_BITS = 32
_GUMBEL_STEPS = 256
_GUMBEL = -np.log(-np.log((np.arange(_GUMBEL_STEPS) + 0.5) / _GUMBEL_STEPS))


@inlined
def _next_bits(rng: Rng) -> int:
    rng[0] = rng[0] * _MULTIPLIER + _INCREMENT
    return np.int64(rng[0] >> np.uint64(_GOOD_BITS))  # type: ignore[return-value]


@inlined
def randrange(rng: Rng, sides: int) -> int:
    return (_next_bits(rng) * sides) >> _GOOD_BITS


@inlined
def uniform(rng: Rng) -> float:
    return _next_bits(rng) / (1 << _GOOD_BITS)


@inlined
def random_card(rng: Rng, cards: int) -> int:
    card: int = nth(cards, randrange(rng, count(cards)))
    return card


@inlined
def gumbel(rng: Rng) -> float:
    """Noise which, added to logits, makes taking the highest a draw from their softmax."""
    return float(_GUMBEL[randrange(rng, _GUMBEL_STEPS)])
