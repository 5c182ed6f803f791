"""A pad as the browser draws it."""

from itertools import pairwise

from kingclub.king.contracts import ITEM_CARDS, Contract, Item, Trumps
from kingclub.king.rules import Rules
from kingclub.king.schedule import final_sum, remaining
from kingclub.king.scoring import places, totals_of
from kingclub.pad.events import ContractsExchanged, DealWritten
from kingclub.pad.seating import score_changes
from kingclub.pad.sheet import Sheet
from kingclub.pad.state import Pad
from kingclub.pad.wire import (
    ContractView,
    ItemView,
    LastStep,
    PublicView,
    QuotasView,
    Roles,
    SheetRow,
    SheetView,
    Summary,
)
from kingclub.pad.written_deal import bid_prices


def pad_view(pad: Pad) -> PublicView:
    return {
        **sheet_view(pad.sheet),
        "opened_at": pad.opened_at,
        "revision": pad.revision,
        "named": pad.named,
        "undoes": _last_step(pad),
    }


def summary(sheet: Sheet) -> Summary:
    return {
        "rules": sheet.rules.name,
        "own_title": sheet.rules.own_title,
        "unit": sheet.rules.unit,
        "names": sheet.names,
        "totals": sheet.totals,
        "written": len(sheet.deals),
        "deal_count": sheet.rules.deal_count,
    }


def _last_step(pad: Pad) -> LastStep | None:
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


def sheet_view(sheet: Sheet) -> SheetView:
    rules = sheet.rules
    return {
        "unit": rules.unit,
        "contracts": {name: _contract(rules, each) for name, each in rules.contracts.items()},
        "roles": _roles(rules, None),
        "names": sheet.names,
        "player_ids": sheet.player_ids,
        "written": len(sheet.deals),
        "deals": _rows(sheet),
        "totals": sheet.totals,
        "places": places(sheet.totals),
        "final_sum": final_sum(rules, sheet.history, sheet.chooser(0)),
        "quotas": _quotas(sheet) if rules.quotas else None,
    }


def _contract(rules: Rules, contract: Contract) -> ContractView:
    auction = contract.auction
    return {
        "items": [_item(rules, item, price) for item, price in contract.prices.items()],
        "worth": rules.worth(contract),
        "is_penalty": contract.is_penalty,
        "duties": contract.duties,
        "roles": _roles(rules, contract),
        "trump_choices": contract.trump_choices,
        "cards_seen": contract.cards_seen,
        "auction": {"bids": bid_prices(contract, rules), "down": auction.down} if auction else None,
    }


def _item(rules: Rules, item: Item, price: int) -> ItemView:
    cards = ITEM_CARDS.get(item, frozenset())
    card = next(iter(cards)) if len(cards) == 1 else None
    return {"name": item, "price": price, "supply": rules.supply[item], "card": card}


def _roles(rules: Rules, contract: Contract | None) -> Roles:
    chooser = "names_contract" if rules.quotas else "leads"
    return {
        "dealer": "deals_and_opens" if contract and contract.auction else "deals",
        "chooser": "names_trumps" if contract and contract.trumps is Trumps.NAMED else chooser,
    }


def _rows(sheet: Sheet) -> list[SheetRow]:
    """Every row of the sheet, those still to be played too."""
    rules, written = sheet.rules, len(sheet.deals)
    known = rules.schedule or [deal.contract for deal in sheet.deals]
    auctions = {name: each.auction for name, each in rules.contracts.items() if each.auction}
    rows, due, totals = [], 0, totals_of([], rules.seat_count)
    for deal in range(rules.deal_count):
        dealer = sheet.dealer(deal)
        row: SheetRow = {"dealer": dealer, "chooser": sheet.chooser(deal)}
        if deal < len(known):
            due += rules.worth(rules.contracts[known[deal]])
            row["contract"], row["due"] = known[deal], due
        if deal <= written:
            row["open"] = sheet.open_contracts(deal)
            row["buyers"] = {name: each.buyers(rules, dealer) for name, each in auctions.items()}
        if deal < written:
            scores = sheet.scores[deal]
            totals = totals_of([totals, scores], rules.seat_count)
            row["exchanges"] = sheet.exchanges[deal]
            row["result"] = {"entry": sheet.deals[deal], "scores": scores, "totals": totals}
        rows.append(row)
    for deal, (this, following) in enumerate(pairwise(rules.schedule)):
        if rules.contracts[this].is_penalty and not rules.contracts[following].is_penalty:
            rows[deal]["ends_penalties"] = True
    return rows


def _quotas(sheet: Sheet) -> QuotasView:
    rules = sheet.rules
    left = {
        quota: [remaining(quota, sheet.history, seat) for seat in rules.seats]
        for quota in rules.quotas
    }

    def may_name(name: str, seat: int) -> int:
        return min(counts[seat] for quota, counts in left.items() if name in quota.contracts)

    return {
        "may_name": {
            name: [may_name(name, seat) for seat in rules.seats] for name in rules.contracts
        },
        "groups": [counts for quota, counts in left.items() if len(quota.contracts) > 1],
        "table_limit": next((quota.limit for quota in left if quota.scope == "table"), None),
    }
