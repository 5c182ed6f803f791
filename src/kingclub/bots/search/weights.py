"""The trained weights, mixed for a deal's terms. `python -m scripts.training` writes the file."""

from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kingclub.bots.kernel.interface import WEIGHT_ONE, Floats, Weights
from kingclub.bots.search.terms import IN_FULL, Terms, terms_of
from kingclub.king.board import Board
from kingclub.king.rules import DECK_SIZES

WEIGHTS_FILE = Path(__file__).with_name("weights.npz")
TABLES = tuple((seats, deck) for seats, decks in DECK_SIZES.items() for deck in decks)
"""Each number of seats with each of its decks."""

_CACHE_LINE = 64
# A stored weight is a byte, and counts in steps of this many of the kernel's.
_STEP = 8
_POLICIES_KEPT = 32


def policy_for(board: Board) -> Weights:
    return _mixed_policy(terms_of(board))


@lru_cache(_POLICIES_KEPT)
def _mixed_policy(terms: Terms) -> Weights:
    """Each term has a layer of weights. Adding them up once spares the playouts all the work."""
    layers = zip(terms.amounts, _stored()["policy"][terms.takes], strict=True)
    total = sum(np.int32(amount * _STEP) * layer for amount, layer in layers if amount)
    return aligned(np.asarray((total + IN_FULL // 2) // IN_FULL, np.int16))


def appraisal_for(terms: Terms, seats: int, deck_size: int) -> Floats:
    """The weights of the model of a hand."""
    by_term = _stored()["appraisals"][TABLES.index((seats, deck_size)), terms.takes]
    parts = zip(terms.amounts, by_term.astype(np.float32), strict=True)
    return np.asarray(sum(amount / IN_FULL * part for amount, part in parts), np.float32)


@cache
def _stored() -> dict[str, NDArray[Any]]:
    with np.load(WEIGHTS_FILE) as file:
        return dict(file)


def save_weights(policy: Floats, appraisals: Floats, file: Path) -> None:
    byte = np.iinfo(np.int8)
    steps = np.rint(policy * (WEIGHT_ONE / _STEP)).clip(byte.min, byte.max)
    np.savez_compressed(
        file, policy=steps.astype(np.int8), appraisals=appraisals.astype(np.float16)
    )


def saved_layers(file: Path) -> Floats:
    """The policy as `save_weights` was given it, to the nearest step."""
    with np.load(file) as saved:
        return np.asarray(saved["policy"] * (_STEP / WEIGHT_ONE), np.float32)


def aligned(weights: Weights) -> Weights:
    """A copy whose rows do not straddle cache lines, and so load faster."""
    room = np.empty(weights.nbytes + _CACHE_LINE, np.uint8)
    start = -room.ctypes.data % _CACHE_LINE
    copy = room[start : start + weights.nbytes].view(weights.dtype).reshape(weights.shape)
    copy[:] = weights
    return copy
