"""The ring of face-down cards: where each lies, and what pulling one does to the rest.

The ring is whole while every card overlaps the next. A pull leaves the two neighbours to cover the
hole, and drags them apart a little, by chance. As cards go the ring closes in on the can, so that
each covers more of the circle. Angles are in tenths of a degree.

A slot has no card until it is pulled, so there is no secret to keep.
"""

from collections.abc import Mapping
from random import Random
from typing import Literal

from kingclub.king.cards import FULL_DECK

Ring = Mapping[int, int]
"""The angle of each slot that still holds a card."""
Hold = Literal["firm", "loose", "frail"]

CIRCLE = 3600
SLOTS = len(FULL_DECK)
LEANING_CARDS = 6
"""So few cards lean on the can, and there is no ring left to break."""

_FIRST_SPAN = 380
_LAST_SPAN = 940
_SCATTER = 30
_WORST_DRAG = 0.14
"""How far a pull may move each neighbour, as a share of a card's length."""


def spread(chance: Random) -> list[int]:
    """The angles of a fresh ring, laid by a not quite steady hand."""
    return [
        (slot * CIRCLE // SLOTS + chance.randint(-_SCATTER, _SCATTER)) % CIRCLE
        for slot in range(SLOTS)
    ]


def span(cards_left: int) -> int:
    """How much of the circle one card covers. The ring's radius shrinks evenly."""
    gone = min(1.0, (SLOTS - cards_left) / (SLOTS - LEANING_CARDS))
    return round(1 / ((1 - gone) / _FIRST_SPAN + gone / _LAST_SPAN))


def pulled(ring: Ring, slot: int, clumsiness: float) -> tuple[dict[int, int], bool]:
    """The new angles of the cards that a pull moves, and whether it breaks the ring."""
    rest = sorted(ring.keys() - {slot}, key=lambda other: _arc(ring[slot], ring[other]))
    if len(rest) <= LEANING_CARDS:
        return {}, False
    ahead, behind = ring[rest[0]], ring[rest[-1]]
    drag = round(clumsiness * _WORST_DRAG * span(len(rest)))
    # A card is never dragged past the one beyond it.
    ahead += min(drag, _arc(ahead, ring[rest[1]]) // 2)
    behind -= min(drag, _arc(ring[rest[-2]], behind) // 2)
    moved = {rest[0]: ahead % CIRCLE, rest[-1]: behind % CIRCLE}
    return moved, _arc(behind, ahead) > span(len(rest))


def hold(ring: Ring, slot: int) -> Hold:
    """What a finger on the card can tell: a firm one is safe, a frail one worse than evens."""
    if not pulled(ring, slot, clumsiness=1.0)[1]:
        return "firm"
    return "frail" if pulled(ring, slot, clumsiness=0.5)[1] else "loose"


def _arc(start: int, end: int) -> int:
    return (end - start) % CIRCLE
