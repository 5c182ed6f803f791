"""Checks the keeper's commands, and turns each into the event to store."""

from kingclub.pad.commands import (
    ChangePlayers,
    Command,
    Exchange,
    NameContract,
    SheetCommand,
    Shelve,
    Undo,
    Write,
)
from kingclub.pad.events import (
    ContractNamed,
    ContractsExchanged,
    DealWritten,
    PadEvent,
    PadShelved,
    PlayersChanged,
    PlayersReseated,
    StepUndone,
)
from kingclub.pad.seating import score_changes
from kingclub.pad.sheet import Sheet, clean_names
from kingclub.pad.state import Pad, sheet_after
from kingclub.pad.written_deal import check_deal
from kingclub.refusal import Refusal


def event_for(pad: Pad, command: Command) -> PadEvent | None:
    if isinstance(command, SheetCommand) and command.revision not in (None, pad.revision):
        raise Refusal("pad.refusal.changed")
    sheet = pad.sheet
    match command:
        case Write():
            (_check_next if command.type == "write" else _check_written)(sheet, command.deal)
            written = command.entry.written()
            sheet.check(command.deal, written)
            return DealWritten(type=command.type, deal=command.deal, entry=written)
        case Exchange():
            return _exchange(sheet, command)
        case NameContract():
            _check_next(sheet, command.deal)
            if command.contract is not None:
                sheet.check_contract(command.deal, command.contract)
            return ContractNamed(deal=command.deal, contract=command.contract)
        case ChangePlayers():
            return _change_players(sheet, command)
        case Undo():
            if not pad.steps:
                raise Refusal("pad.refusal.nothing_to_undo")
            return StepUndone()
        case Shelve():
            return None if pad.shelved else PadShelved()


def _check_next(sheet: Sheet, deal: int) -> None:
    if sheet.finished:
        raise Refusal("pad.refusal.finished")
    if deal != len(sheet.deals):
        raise Refusal("pad.refusal.not_next", deal=sheet.number(len(sheet.deals)))


def _check_written(sheet: Sheet, deal: int) -> None:
    if not 0 <= deal < len(sheet.deals):
        raise Refusal("pad.refusal.not_written")


def _exchange(sheet: Sheet, command: Exchange) -> ContractsExchanged:
    deal, other = command.deal, command.other_deal
    _check_written(sheet, deal)
    _check_written(sheet, other)
    before = (sheet.deals[other].contract, sheet.deals[deal].contract)
    after = (command.entry.contract, command.other_entry.contract)
    if before != after or other not in sheet.exchanges[deal]:
        raise Refusal("pad.refusal.no_exchange", deal=sheet.number(deal), other=sheet.number(other))
    event = ContractsExchanged(
        deal=deal,
        entry=command.entry.written(),
        other_deal=other,
        other_entry=command.other_entry.written(),
    )
    exchanged = sheet_after(sheet, event)
    for each in (deal, other):
        try:
            written = exchanged.deals[each]
            check_deal(written, sheet.rules, sheet.dealer(each), sheet.names)
            if each < len(sheet.deals) - 1:
                sheet.check_later_deals_stand(each, written)
            exchanged.check_contract(each, written.contract)
        except Refusal as refusal:
            number = sheet.number(each)
            raise Refusal("pad.refusal.in_deal", deal=number, reason=refusal.reason) from refusal
    return event


def _change_players(sheet: Sheet, command: ChangePlayers) -> PlayersChanged | PlayersReseated:
    names, first = clean_names(command.names, sheet.rules), command.first_dealer
    sheet.rules.check_seat(first)
    from_seats, same = command.from_seats, list(sheet.rules.seats)
    event: PlayersChanged | PlayersReseated
    if from_seats is None or from_seats == same:
        event = PlayersChanged(names=names, first_dealer=first)
    elif sorted(from_seats) == same:
        event = PlayersReseated(names=names, first_dealer=first, from_seats=tuple(from_seats))
    else:
        raise Refusal("pad.refusal.from_seats")
    changed = sheet_after(sheet, event)
    changed.check_buyers()
    if from_seats is None and score_changes(sheet, changed).moves_points:
        raise Refusal("pad.refusal.moves_points")
    return event
