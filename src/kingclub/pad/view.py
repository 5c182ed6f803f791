"""A pad as the browser draws it. `static/js/pad/types.js` describes the same shape."""

from kingclub.hosting import Json
from kingclub.king.cards import SEATS
from kingclub.king.contracts import Contract
from kingclub.king.rules import Quota, Rules
from kingclub.king.schedule import remaining
from kingclub.king.scoring import places, totals_of
from kingclub.pad.sheet import Sheet
from kingclub.pad.state import Pad
from kingclub.pad.written_deal import trump_choices


def pad_view(pad: Pad) -> Json:
    last = pad.steps[-1].command if pad.steps else None
    return sheet_view(pad.sheet) | {
        "opened_at": pad.opened_at,
        "named": pad.named,
        "undoes": last and last.model_dump(include={"type", "deal"}),
    }


def sheet_view(sheet: Sheet) -> Json:
    rules = sheet.rules
    return {
        "rules": rules.name,
        "unit": rules.unit,
        "contracts": {name: _contract(rules, each) for name, each in rules.contracts.items()},
        "names": sheet.names,
        "written": len(sheet.entries),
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
    rules, written = sheet.rules, len(sheet.entries)
    known = rules.schedule or [entry.contract for entry in sheet.entries]
    lines, due, totals = [], 0, totals_of([])
    for deal in range(rules.deal_count):
        line: Json = {"dealer": sheet.dealer(deal), "chooser": sheet.chooser(deal)}
        if deal < len(known):
            due += rules.worth(rules.contracts[known[deal]])
            line |= {"contract": known[deal], "due": due}
        if deal <= written:
            line["open"] = sheet.open_contracts(deal)
        if deal < written:
            totals = totals_of([totals, sheet.scores[deal]])
            entry = sheet.entries[deal].model_dump()
            line["result"] = {"entry": entry, "scores": sheet.scores[deal], "totals": totals}
        lines.append(line)
    return lines


def _quota(sheet: Sheet, quota: Quota) -> Json:
    return vars(quota) | {"left": [remaining(quota, sheet.history, seat) for seat in SEATS]}
