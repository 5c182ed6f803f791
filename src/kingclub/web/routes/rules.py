"""The rules pages, built from the rule data."""

from fastapi import APIRouter, HTTPException, Request, Response

from kingclub.king.cards import Hand, fanned
from kingclub.king.contracts import Contract
from kingclub.king.rulebook import load_rules, our_readings, rule_set_names
from kingclub.king.rules import Rules
from kingclub.king.schedule import final_sum
from kingclub.web.pages import page
from kingclub.web.rule_picker import ticked_options
from kingclub.words import Phrase

router = APIRouter()


@router.get("/rules")
async def common_rules(request: Request) -> Response:
    return page(request, "rules/index.html", rule_sets=list(map(load_rules, rule_set_names())))


@router.get("/rules/{name}")
async def rule_set(request: Request, name: str) -> Response:
    if name not in rule_set_names():
        raise HTTPException(404)
    rules = load_rules(name)
    return page(
        request,
        "rules/set.html",
        rules=rules,
        pictures={title: _pictured(rules, each) for title, each in rules.contracts.items()},
        ticked=ticked_options(rules),
        game_sum=final_sum(rules),
        quotas=_quotas(rules),
        readings=our_readings(name),
    )


def _pictured(rules: Rules, contract: Contract) -> Hand:
    return fanned(card for card in rules.deck if card in contract.card_values)


def _quotas(rules: Rules) -> list[Phrase]:
    """One sentence for each kind of quota."""
    limits = {}
    for quota in rules.quotas:
        of_trumps = rules.contracts[quota.contracts[0]].trumps
        kind = "trumps" if of_trumps else "each" if len(quota.contracts) == 1 else "penalties"
        limits[f"guide.quota.{quota.scope}.{kind}"] = quota.limit
    return [Phrase(key, {"count": limit}) for key, limit in limits.items()]
