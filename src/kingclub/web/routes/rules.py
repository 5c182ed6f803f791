"""The rules pages, built from the rule data."""

from fastapi import APIRouter, HTTPException, Request, Response

from kingclub.king.cards import Hand, fanned
from kingclub.king.contracts import Contract
from kingclub.king.rulebook import load_rules, rule_set_names
from kingclub.king.rules import Rules
from kingclub.web.pages import page
from kingclub.web.rule_picker import ticked_options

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
        game_sum=_game_sum(rules),
    )


def _pictured(rules: Rules, contract: Contract) -> Hand:
    return fanned(card for card in rules.deck if card in contract.card_values)


def _game_sum(rules: Rules) -> int | None:
    """Known beforehand only where the order of deals is fixed."""
    if not rules.schedule:
        return None
    return sum(rules.worth(rules.contracts[name]) for name in rules.schedule)
