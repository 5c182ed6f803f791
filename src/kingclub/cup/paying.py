"""Who pays, dates included."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace

from kingclub.cup.state import Bill, Play

_BILLS_SHOWN = 3


@dataclass(frozen=True, slots=True)
class Stamp:
    """What an event brings to anything it creates: a fresh id, the time, and some luck."""

    id: int
    at: float
    luck: int


def charge(
    play: Play,
    reason: str,
    payers: Collection[int],
    stamp: Stamp,
    times: Mapping[int, float] | None = None,
) -> Play:
    """A point each for the payers and all their dates, and never two for one bill."""
    hit = set(payers).union(*(group for group in play.dates if not group.isdisjoint(payers)))
    bill = Bill(
        id=stamp.id,
        reason=reason,
        payers=tuple(player for player in play.seating if player in payers),
        dates=tuple(player for player in play.seating if player in hit and player not in payers),
        dare=stamp.luck,
        times=times or {},
    )
    points = {**play.points, **{player: play.points.get(player, 0) + 1 for player in hit}}
    return replace(play, points=points, bills=(*play.bills, bill)[-_BILLS_SHOWN:])


def with_date(play: Play, pair: frozenset[int], newest_only: bool) -> Play:
    """Pairs that share a player merge into a group."""
    kept = () if newest_only else play.dates
    merged = pair.union(*(group for group in kept if group & pair))
    return replace(play, dates=(*(group for group in kept if not group & pair), merged))


def with_skip(play: Play, bill_id: int, player: int) -> Play:
    bills = (
        replace(bill, skipped=bill.skipped | {player}) if bill.id == bill_id else bill
        for bill in play.bills
    )
    return replace(play, bills=tuple(bills))


def with_next_dare(play: Play, bill_id: int | None) -> Play:
    if play.ending:
        return replace(play, ending=replace(play.ending, dare=play.ending.dare + 1))
    bills = (
        replace(bill, dare=bill.dare + 1) if bill.id == bill_id else bill for bill in play.bills
    )
    return replace(play, bills=tuple(bills))
