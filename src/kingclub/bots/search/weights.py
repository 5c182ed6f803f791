"""The trained weights for each kind of deal. `scripts/train_policy.py` writes the file."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from kingclub.bots.kernel.interface import Floats
from kingclub.king.board import Board
from kingclub.king.contracts import KINDS_OF_BOYS, Discard, Item

WEIGHTS_FILE = Path(__file__).with_name("weights.npz")

_CACHE_LINE = 64


class Weights(NamedTuple):
    policy: Floats
    hand_value: Floats


def kind_of(board: Board) -> str:
    """Deals of one kind are played alike, whatever their prices and options."""
    contract = board.contract
    assert contract is not None
    items = sorted(Item.BOYS if item in KINDS_OF_BOYS else item for item in contract.prices)
    traits = [str(board.rules.deck_size), "avoid" if contract.is_penalty or board.down else "take"]
    traits += items
    if contract.trumps:
        traits.append("trumps")
    if contract.discard in (Discard.COUNTED, Discard.KING_OR_HEART, Discard.TRUMP):
        traits.append("forced")
    return "_".join(traits)


def weights_for(board: Board) -> Weights:
    return _nearest_weights(kind_of(board))


@cache
def _nearest_weights(kind: str) -> Weights:
    """A kind that was never trained, as with 30 or 36 cards, borrows from the one most like it."""
    traits = set(kind.split("_"))

    def distance(other: str) -> tuple[bool, int]:
        differences = traits.symmetric_difference(other.split("_"))
        return "avoid" in differences, len(differences)

    return weights_by_kind()[min(weights_by_kind(), key=distance)]


@cache
def weights_by_kind() -> dict[str, Weights]:
    with np.load(WEIGHTS_FILE) as file:
        stored = zip(
            file["kinds"], file["policies"], file["scales"], file["appraisals"], strict=True
        )
        return {
            str(kind): Weights(aligned(steps * scales), hand_value)
            for kind, steps, scales, hand_value in stored
        }


def save_weights(by_kind: dict[str, Weights], file: Path) -> None:
    """A weight is stored in a byte, on a scale that its neuron sets."""
    policies = np.stack([trained.policy for trained in by_kind.values()])
    scales = np.abs(policies).max(axis=1, keepdims=True) / np.iinfo(np.int8).max
    np.savez_compressed(
        file,
        kinds=list(by_kind),
        policies=np.rint(policies / scales).astype(np.int8),
        scales=scales,
        appraisals=np.stack([trained.hand_value for trained in by_kind.values()]),
    )


def aligned(weights: Floats) -> Floats:
    """A copy whose rows do not straddle cache lines, and so load faster."""
    room = np.empty(weights.nbytes + _CACHE_LINE, np.uint8)
    start = -room.ctypes.data % _CACHE_LINE
    copy = room[start : start + weights.nbytes].view(np.float32).reshape(weights.shape)
    copy[:] = weights
    return copy
