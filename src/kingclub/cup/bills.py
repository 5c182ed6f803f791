"""Who pays, dates included."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace

from kingclub.cup.state import Bill, CupGame

_BILLS_SHOWN = 3


@dataclass(frozen=True, slots=True)
class Cause:
    """The event that makes a bill or a race: its number in the log, its time and its luck."""

    id: int
    at: float
    luck: int


def charge(
    game: CupGame,
    reason: str,
    payers: Collection[int],
    cause: Cause,
    times: Mapping[int, float] | None = None,
) -> CupGame:
    """A point each for the payers and all their dates, and never two for one bill."""
    hit = set(payers).union(*(group for group in game.dates if not group.isdisjoint(payers)))
    bill = Bill(
        id=cause.id,
        reason=reason,
        payers=tuple(player for player in game.seating if player in payers),
        dates=tuple(player for player in game.seating if player in hit and player not in payers),
        dare=cause.luck,
        times=times or {},
    )
    points = {**game.points, **{player: game.points.get(player, 0) + 1 for player in hit}}
    return replace(game, points=points, bills=(*game.bills, bill)[-_BILLS_SHOWN:])


def cleared(game: CupGame) -> CupGame:
    """With no bills on show. The loser of a race may not have read its verdict yet."""
    lost = {
        player: bill for bill in game.bills if bill.times for player in bill.payers + bill.dates
    }
    return replace(game, bills=(), last_turn_bills=(), lost_races={**game.lost_races, **lost})


def with_date(game: CupGame, pair: frozenset[int], newest_only: bool) -> CupGame:
    """Pairs that share a player merge into a group."""
    kept = () if newest_only else game.dates
    merged = pair.union(*(group for group in kept if group & pair))
    return replace(game, dates=(*(group for group in kept if not group & pair), merged))


def with_skip(game: CupGame, bill_id: int, player: int) -> CupGame:
    bills = (
        replace(bill, skipped=bill.skipped | {player}) if bill.id == bill_id else bill
        for bill in game.bills
    )
    return replace(game, bills=tuple(bills))


def with_next_dare(game: CupGame, bill_id: int | None) -> CupGame:
    if game.ending:
        return replace(game, ending=replace(game.ending, dare=game.ending.dare + 1))
    bills = (
        replace(bill, dare=bill.dare + 1) if bill.id == bill_id else bill for bill in game.bills
    )
    return replace(game, bills=tuple(bills))
