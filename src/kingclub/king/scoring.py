"""From the tally of who took what to scores. Play computes a tally; the pad has it typed in."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from kingclub.king.contracts import Contract, Item

Scores = tuple[int, ...]
Tally = Mapping[Item, tuple[int, ...]]
"""For each item of the contract, how many each seat took."""


class Sale(NamedTuple):
    """The outcome of an auction: the buyer pays the seller `price` tricks."""

    seller: int
    buyer: int
    price: int


def seats_of(tally: Tally) -> range:
    return range(len(next(iter(tally.values()))))


def score(contract: Contract, tally: Tally, sale: Sale | None = None, down: bool = False) -> Scores:
    counts = dict(tally)
    if sale:
        tricks = list(counts[Item.TRICKS])
        tricks[sale.buyer] -= sale.price
        tricks[sale.seller] += sale.price
        counts[Item.TRICKS] = tuple(tricks)
    if down and contract.down:
        base, per_trick = contract.down.base, contract.down.per_trick
        return tuple(base + per_trick * taken for taken in counts[Item.TRICKS])
    scores = [0] * len(seats_of(tally))
    for item, price in contract.prices.items():
        for seat, taken in enumerate(counts[item]):
            scores[seat] += price * taken
    return tuple(scores)


def totals_of(rows: Iterable[Sequence[int]], seat_count: int = 4) -> Scores:
    return tuple(map(sum, zip([0] * seat_count, *rows, strict=True)))


def places(totals: Sequence[int]) -> tuple[int, ...]:
    """From 1; equal totals share a place."""
    return tuple(1 + sum(other > total for other in totals) for total in totals)
