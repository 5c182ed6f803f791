"""A score pad's state: the sheet, its keeper and the undo history."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from kingclub.pad.commands import Command, Name, Players, Shelve, Undo, Write
from kingclub.pad.sheet import Sheet

UNDO_DEPTH = 200


class Step(NamedTuple):
    command: Write | Players
    before: Sheet


@dataclass(frozen=True)
class Pad:
    keeper: str
    opened_at: float
    sheet: Sheet
    named: str | None = None
    """The contract of the deal being played, where the players name it."""
    steps: tuple[Step, ...] = ()
    shelved: bool = False

    def after(self, command: Command) -> "Pad":
        match command:
            case Write():
                return self._changed(command, self.sheet.with_entry(command.deal, command.entry))
            case Players(names=names, first_dealer=first):
                sheet = replace(self.sheet, names=tuple(names), first_dealer=first)
                return self._changed(command, sheet)
            case Undo():
                return self._showing(self.steps[-1].before, self.steps[:-1])
            case Name():
                return replace(self, named=command.contract)
            case Shelve():
                return replace(self, shelved=True)

    def _changed(self, command: Write | Players, sheet: Sheet) -> "Pad":
        return self._showing(sheet, (*self.steps, Step(command, self.sheet))[-UNDO_DEPTH:])

    def _showing(self, sheet: Sheet, steps: tuple[Step, ...]) -> "Pad":
        deal, played = len(sheet.entries), self.sheet.entries
        named = self.named if deal == len(played) else None
        if deal < len(played):
            named = played[deal].contract
        if named and named not in sheet.open_contracts(deal):
            named = None
        return replace(self, sheet=sheet, steps=steps, named=named, shelved=False)
