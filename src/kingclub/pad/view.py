"""A pad as the browser draws it. `static/js/pad/types.js` describes the same shape."""

from kingclub.hosting import Json
from kingclub.king.cards import SEATS
from kingclub.king.contracts import Contract
from kingclub.king.rules import Quota, Rules
from kingclub.king.schedule import remaining
from kingclub.king.scoring import places, totals_of
from kingclub.pad.events import ContractsExchanged, DealWritten
from kingclub.pad.seating import score_changes
from kingclub.pad.sheet import Sheet
from kingclub.pad.state import Pad
from kingclub.pad.written_deal import trump_choices


def pad_view(pad: Pad) -> Json:
    return sheet_view(pad.sheet) | {
        "opened_at": pad.opened_at,
        "revision": pad.revision,
        "named": pad.named,
        "undoes": _last_step(pad),
    }


def summary(sheet: Sheet) -> Json:
    """What tells a pad from others in a list."""
    return {
        "rules": sheet.rules.name,
        "unit": sheet.rules.unit,
        "names": list(sheet.names),
        "totals": list(sheet.totals),
        "written": len(sheet.deals),
        "deal_count": sheet.rules.deal_count,
    }


def _last_step(pad: Pad) -> Json | None:
    if not pad.steps:
        return None
    event, before = pad.steps[-1]
    match event:
        case DealWritten():
            deals, changes = [event.deal], None
        case ContractsExchanged():
            deals, changes = [event.deal, event.other_deal], None
        case _:
            deals, changes = [], score_changes(pad.sheet, before)
    return {"type": event.type, "deals": deals, "changes": changes}


def sheet_view(sheet: Sheet) -> Json:
    rules = sheet.rules
    return {
        "rules": rules.name,
        "unit": rules.unit,
        "contracts": {name: _contract(rules, each) for name, each in rules.contracts.items()},
        "names": sheet.names,
        "player_ids": sheet.player_ids,
        "written": len(sheet.deals),
        "deals": _deals(sheet),
        "totals": sheet.totals,
        "places": places(sheet.totals),
        "final_sum": sheet.final_sum(),
        "quotas": [_quota(sheet, quota) for quota in rules.quotas],
    }


def _contract(rules: Rules, contract: Contract) -> Json:
    return {
        "items": [
            {"name": item, "price": price, "supply": rules.supply[item]}
            for item, price in contract.prices.items()
        ],
        "worth": rules.worth(contract),
        "duties": contract.duties,
        "trumps": contract.trumps,
        "trump_choices": trump_choices(contract),
        "cards_seen": contract.cards_seen,
        "down": contract.down and vars(contract.down),
    }


def _deals(sheet: Sheet) -> list[Json]:
    """Every line of the sheet, those still to be played too."""
    rules, written = sheet.rules, len(sheet.deals)
    known = rules.schedule or [entry.contract for entry in sheet.deals]
    lines, due, totals = [], 0, totals_of([])
    for deal in range(rules.deal_count):
        line: Json = {"dealer": sheet.dealer(deal), "chooser": sheet.chooser(deal)}
        if deal < len(known):
            due += rules.worth(rules.contracts[known[deal]])
            line |= {"contract": known[deal], "due": due}
        if deal <= written:
            line["open"] = sheet.open_contracts(deal)
        if deal < written:
            line["exchanges"] = sheet.exchanges[deal]
            totals = totals_of([totals, sheet.scores[deal]])
            entry = sheet.deals[deal].model_dump()
            line["result"] = {"entry": entry, "scores": sheet.scores[deal], "totals": totals}
        lines.append(line)
    return lines


def _quota(sheet: Sheet, quota: Quota) -> Json:
    return vars(quota) | {"left": [remaining(quota, sheet.history, seat) for seat in SEATS]}
