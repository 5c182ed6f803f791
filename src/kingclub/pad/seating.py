"""What a change of names, seats or first dealer would do to each person's score."""

from collections.abc import Sequence
from dataclasses import dataclass

from kingclub.checked import name_key
from kingclub.pad.sheet import Sheet, clean_names
from kingclub.refusal import Refusal


@dataclass(frozen=True)
class TotalChange:
    name: str
    former_name: str | None
    before: int
    after: int


@dataclass(frozen=True)
class SaleChange:
    """An auction whose price goes to somebody else."""

    number: int
    """The deal's, from 1."""
    seller_before: str
    seller_after: str


@dataclass(frozen=True)
class ScoreChanges:
    totals: list[TotalChange]
    sales: list[SaleChange]
    moves_points: bool
    """Whether anybody's score in any deal is different."""


@dataclass(frozen=True)
class SeatingOption:
    from_seats: list[int]
    keeps_columns: bool
    changes: ScoreChanges
    problem: str | None
    """Why it cannot be done."""


@dataclass(frozen=True)
class SeatingPreview:
    revision: int
    options: list[SeatingOption]
    """The first keeps each player with their scores."""
    must_ask: bool


def former_seats(before: Sequence[str], after: Sequence[str]) -> list[int]:
    """Where each name sat before. A new name replaces a missing one, in its seat if possible."""
    seats = {name_key(name): seat for seat, name in enumerate(before)}
    found = {seat: seats[key] for seat, key in enumerate(map(name_key, after)) if key in seats}
    gone = [seat for seat in range(len(before)) if seat not in found.values()]
    found |= {seat: seat for seat in gone if seat not in found}
    rest = iter([seat for seat in gone if seat not in found.values()])
    return [found[seat] if seat in found else next(rest) for seat in range(len(after))]


def score_changes(before: Sheet, after: Sheet) -> ScoreChanges:
    """Two sheets of the same deals, compared name by name."""
    former = former_seats(before.names, after.names)
    totals = [
        TotalChange(
            name,
            None if before.names[was] == name else before.names[was],
            before.totals[was],
            after.totals[seat],
        )
        for seat, (name, was) in enumerate(zip(after.names, former, strict=True))
    ]
    sales = [
        SaleChange(after.number(deal), before.names[old.seller], after.names[new.seller])
        for deal in range(len(after.deals))
        if (old := before.sale(deal)) and (new := after.sale(deal))
        if former[new.seller] != old.seller
    ]
    unmoved = [tuple(scores[was] for was in former) for scores in before.scores]
    return ScoreChanges(totals, sales, moves_points=unmoved != after.scores)


def preview(
    sheet: Sheet, revision: int, typed: Sequence[str], first_dealer: int, language: str
) -> SeatingPreview:
    names = clean_names(typed, sheet.rules)

    def option(from_seats: list[int]) -> SeatingOption:
        after, problem = sheet.reseated(names, first_dealer, from_seats), None
        try:
            after.check_buyers()
        except Refusal as refusal:
            problem = refusal.reason.spoken(language)
        return SeatingOption(from_seats, from_seats == same, score_changes(sheet, after), problem)

    former, same = former_seats(sheet.names, names), list(sheet.rules.seats)
    options = [option(former)] if former == same else [option(former), option(same)]
    # Two new names may be two players who were swapped and respelt at once.
    changed = sum(old != new for old, new in zip(sheet.names, names, strict=True))
    must_ask = bool(sheet.deals) and (changed > 1 or options[0].changes.moves_points)
    return SeatingPreview(revision, options, must_ask)
