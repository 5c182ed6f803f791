"""A score pad's state: the sheet, its keeper and the undo history."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from kingclub.pad.events import (
    ContractNamed,
    ContractsExchanged,
    DealWritten,
    PadEvent,
    PadShelved,
    PlayersChanged,
    PlayersReseated,
    SheetEvent,
    StepUndone,
)
from kingclub.pad.sheet import Sheet

UNDO_DEPTH = 200


class Step(NamedTuple):
    event: SheetEvent
    before: Sheet


@dataclass(frozen=True)
class Pad:
    id: str
    keeper: str
    opened_at: float
    sheet: Sheet
    named: str | None = None
    """The contract of the deal being played, where the players name it."""
    steps: tuple[Step, ...] = ()
    shelved: bool = False
    revision: int = 0
    """Goes up with each change to the sheet, an undo too."""

    def after(self, event: PadEvent) -> "Pad":
        match event:
            case ContractNamed():
                return replace(self, named=event.contract)
            case PadShelved():
                return replace(self, shelved=True)
            case StepUndone():
                return self._with_sheet(self.steps[-1].before, self.steps[:-1])
        steps = (*self.steps, Step(event, self.sheet))[-UNDO_DEPTH:]
        return self._with_sheet(sheet_after(self.sheet, event), steps)

    def _with_sheet(self, sheet: Sheet, steps: tuple[Step, ...]) -> "Pad":
        deal, played = len(sheet.deals), self.sheet.deals
        named = self.named if deal == len(played) else None
        if deal < len(played):
            named = played[deal].contract
        if named and (sheet.finished or named not in sheet.open_contracts(deal)):
            named = None
        revision = self.revision + 1
        return replace(
            self, sheet=sheet, steps=steps, named=named, shelved=False, revision=revision
        )


def sheet_after(sheet: Sheet, event: SheetEvent) -> Sheet:
    match event:
        case DealWritten():
            return sheet.with_deal(event.deal, event.entry)
        case ContractsExchanged():
            half = sheet.with_deal(event.deal, event.entry)
            return half.with_deal(event.other_deal, event.other_entry)
        case PlayersChanged():
            return replace(sheet, names=event.names, first_dealer=event.first_dealer)
        case PlayersReseated():
            return sheet.reseated(event.names, event.first_dealer, event.from_seats)
