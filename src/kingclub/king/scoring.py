"""From the tally of who took what to scores. Play computes a tally; the pad has it typed in."""

from collections.abc import Iterable, Mapping, Sequence

from kingclub.king.auction import Sale
from kingclub.king.contracts import Contract, Item

Scores = tuple[int, ...]
Tally = Mapping[Item, tuple[int, ...]]
"""For each item of the contract, how many each seat took."""


def seats_of(tally: Tally) -> range:
    return range(len(next(iter(tally.values()))))


def score(contract: Contract, tally: Tally, sale: Sale | None = None, down: bool = False) -> Scores:
    if contract.auction:
        return contract.auction.scores(tally[Item.TRICKS], sale, down)
    scores = [0] * len(seats_of(tally))
    for item, price in contract.prices.items():
        for seat, taken in enumerate(tally[item]):
            scores[seat] += price * taken
    return tuple(scores)


def totals_of(rows: Iterable[Sequence[int]], seat_count: int) -> Scores:
    return tuple(map(sum, zip([0] * seat_count, *rows, strict=True)))


def places(totals: Sequence[int], outright_winner: int | None = None) -> tuple[int, ...]:
    """From 1; equal totals share a place. An outright winner is first, whatever its total."""
    merits = [(seat == outright_winner, total) for seat, total in enumerate(totals)]
    return tuple(1 + sum(other > merit for other in merits) for merit in merits)


def came_out(totals: Sequence[int]) -> tuple[bool, ...]:
    """Who has come out (çıktı) at the end of a game. The others have gone down (battı)."""
    return tuple(total >= 0 for total in totals)
