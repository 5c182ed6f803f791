"""A pad as the browser draws it."""

from kingclub.king.contracts import ITEM_CARDS, Contract, Item, Trumps
from kingclub.king.moves import NULO_VALUE, NULOS
from kingclub.king.rules import Rules
from kingclub.king.schedule import final_sum, remaining
from kingclub.king.scoring import totals_of
from kingclub.pad.events import ContractsExchanged, DealWritten
from kingclub.pad.seating import score_changes
from kingclub.pad.sheet import Sheet
from kingclub.pad.state import Pad
from kingclub.pad.wire import (
    AuctionView,
    BidView,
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
from kingclub.pad.written_deal import bids_of, may_go_unplayed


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
        "written": len(sheet.counted),
        "deal_count": len(sheet.counted) + sheet.deals_left,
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
        "deal_count": rules.deal_count,
        "deals": _rows(sheet),
        "totals": sheet.totals,
        "places": sheet.places,
        "outright_winner": sheet.outright_winner,
        "came_out": sheet.came_out,
        "opening_card": rules.opening_card,
        "trumps_from": rules.trumps_from,
        "final_sum": final_sum(rules, sheet.history, sheet.chooser(0)),
        "quotas": _quotas(sheet) if rules.quotas else None,
    }


def _contract(rules: Rules, contract: Contract) -> ContractView:
    return {
        "items": [_item(rules, item, price) for item, price in contract.prices.items()],
        "worth": rules.worth(contract),
        "is_penalty": contract.is_penalty,
        "duties": contract.duties,
        "roles": _roles(rules, contract),
        "trump_choices": contract.trump_choices,
        "cards_seen": contract.cards_seen,
        "auction": _auction(rules, contract),
        "redeal": contract.redeal,
        "may_go_unplayed": may_go_unplayed(contract, rules),
        "wins_at": contract.wins_at,
    }


def _auction(rules: Rules, contract: Contract) -> AuctionView | None:
    if not (auction := contract.auction):
        return None
    shares = auction.split_scores(rules, 0)
    return {
        "bids": [
            BidView(price=price, nulos=price // NULO_VALUE if down else None, down=down)
            for price, down in bids_of(contract, rules)
        ],
        "down": auction.down,
        "has_nulos": auction.down_name == NULOS,
        "split": [max(shares), min(shares)] if shares else None,
    }


def _item(rules: Rules, item: Item, price: int) -> ItemView:
    cards = ITEM_CARDS.get(item, frozenset())
    card = next(iter(cards)) if len(cards) == 1 else None
    return {"name": item, "price": price, "supply": rules.supply[item], "card": card}


def _roles(rules: Rules, contract: Contract | None) -> Roles:
    match contract and contract.trumps:
        case Trumps.NAMED:
            return {"dealer": "deals", "chooser": "names_trumps"}
        case Trumps.AUCTION:
            return {"dealer": "deals_and_opens", "chooser": "leads"}
        case Trumps.BRAZILIAN:
            return {"dealer": "deals_and_sells", "chooser": "bids_first"}
        case Trumps.PORTUGUESE:
            return {"dealer": "deals", "chooser": "owns"}
    if rules.dealer_leads:
        return {"dealer": "deals_and_leads", "chooser": None}
    return {"dealer": "deals", "chooser": "names_contract" if rules.quotas else "leads"}


def _rows(sheet: Sheet) -> list[SheetRow]:
    """Every row of the sheet, those still to be played too."""
    rules, written = sheet.rules, len(sheet.deals)
    known = [deal.contract for deal in sheet.deals] + list(rules.schedule[len(sheet.counted) :])
    auctions = {name: each.auction for name, each in rules.contracts.items() if each.auction}
    rows, due, totals = [], 0, totals_of([], rules.seat_count)
    penalties = _opening_penalties(rules)
    for deal in range(written + sheet.deals_left):
        dealer, number = sheet.dealer(deal), sheet.number(deal)
        void = sheet.deals[deal].void(rules) if deal < written else None
        row: SheetRow = {"number": number, "dealer": dealer, "chooser": sheet.chooser(deal)}
        if deal < len(known):
            due += 0 if void else rules.worth(rules.contracts[known[deal]])
            row["contract"], row["due"] = known[deal], due
        if number == penalties and not void:
            row["ends_penalties"] = True
        if deal <= written:
            row["open"] = sheet.open_contracts(deal)
            row["buyers"] = {name: each.buyers(rules, dealer) for name, each in auctions.items()}
        if deal < written:
            entry, scores = sheet.deals[deal], sheet.scores[deal]
            totals = totals_of([totals, scores], rules.seat_count)
            row["exchanges"] = sheet.exchanges[deal]
            row["result"] = {"entry": entry, "void": void, "scores": scores, "totals": totals}
        rows.append(row)
    return rows


def _opening_penalties(rules: Rules) -> int:
    """How many penalty deals there are, if they all come before the others."""
    order = [rules.contracts[name].is_penalty for name in rules.schedule]
    return sum(order) if order == sorted(order, reverse=True) and not all(order) else 0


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
