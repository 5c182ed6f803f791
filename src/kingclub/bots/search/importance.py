"""Importance sampling: dealing each unseen card more often to the seats that seem to hold it."""

import numpy as np

from kingclub.bots.kernel.interface import CARD_BITS, MAX_SEATS, Doubles, Integers

NO_TILTS = np.ones((MAX_SEATS, CARD_BITS))
TRIAL_DEALS = 256
"""Enough untilted deals to read the tilts from."""
# The trial is small, so it is not quite believed: as if it had this many more deals that showed
# nothing, and then only to this power.
_DOUBT, _TRUST = 10, 0.75
_NEARLY_NEVER = 1e-3


def tilts_from(deals: Integers, likelihoods: Doubles) -> Doubles:
    """How `likelihoods[deal, seat]` change the odds that each seat holds each card."""
    tilts = NO_TILTS.copy()
    for seat, (hands, weights) in enumerate(zip(deals.T, likelihoods.T, strict=True)):
        held = hands[:, None] >> np.arange(CARD_BITS) & 1
        evidence, before = as_whole_deals(weights), held.mean(axis=0)
        after = (evidence @ held + _DOUBT * before) / (evidence.sum() + _DOUBT)
        tilts[seat] = (_odds(after) / _odds(before)) ** _TRUST
    return tilts


def as_whole_deals(weights: Doubles) -> Doubles:
    """Scaled to add up to their effective sample size, so that batches of deals can be pooled."""
    if not weights.any():
        return weights
    shares = weights / weights.sum()
    return np.asarray(shares / (shares @ shares))


def _odds(chances: Doubles) -> Doubles:
    return (chances + _NEARLY_NEVER) / (1 - chances + _NEARLY_NEVER)
