"""The rules pages: of a rule set, and of the rules that a table, pad or game carries."""

from typing import NamedTuple

from fastapi import APIRouter, HTTPException, Request, Response

from kingclub.club.archive import stored_game
from kingclub.king.cards import Hand, fanned
from kingclub.king.contracts import Contract
from kingclub.king.rulebook import load_rules, our_readings, rule_set_names
from kingclub.king.rules import Rules
from kingclub.king.schedule import final_sum
from kingclub.pad.game import ScorePad
from kingclub.play.state import TableState
from kingclub.refusal import Refusal
from kingclub.tables.registry import NoSuchTable
from kingclub.web.identity import OptionalMember
from kingclub.web.pages import page
from kingclub.web.rule_picker import linked_options, option_controls, rules_query
from kingclub.web.services import AppServices
from kingclub.words import Phrase

router = APIRouter()


class _WayBack(NamedTuple):
    """To the table, pad or game whose rules a page shows."""

    kind: str
    path: str


@router.get("/rules")
async def common_rules(request: Request) -> Response:
    return page(request, "rules/index.html", rule_sets=list(map(load_rules, rule_set_names())))


@router.get("/rules/{name}")
async def rule_set(request: Request, name: str) -> Response:
    """The query may give options, as in `?boys=jacks`."""
    if name not in rule_set_names():
        raise HTTPException(404)
    return _rules_page(request, load_rules(name, linked_options(request.query_params)))


@router.get("/table/{table_id}/rules")
async def rules_of_table(
    request: Request, table_id: str, services: AppServices, me: OptionalMember
) -> Response:
    async with services.tables.use(table_id) as table:
        if not isinstance(state := table.state, TableState):
            raise NoSuchTable
        if not table.game.admits(state, me.id if me else ""):
            raise Refusal("tables.private")
    return _rules_page(request, state.game.rules, _WayBack("table", f"/table/{table_id}"))


@router.get("/pad/{table_id}/rules")
async def rules_of_pad(request: Request, table_id: str, services: AppServices) -> Response:
    async with services.tables.use(table_id, ScorePad.kind) as table:
        rules = table.state.sheet.rules
    return _rules_page(request, rules, _WayBack("pad", f"/pad/{table_id}"))


@router.get("/games/{game_id}/rules")
async def rules_of_game(request: Request, game_id: str, services: AppServices) -> Response:
    rules = (await services.database.read(stored_game, game_id)).rules
    way_back = _WayBack("game", f"/games/{game_id}")
    return _rules_page(request, rules, way_back, play_query=f"game={game_id}")


def _rules_page(
    request: Request, rules: Rules, way_back: _WayBack | None = None, play_query: str = ""
) -> Response:
    readings = our_readings(rules.name)
    return page(
        request,
        "rules/set.html",
        rules=rules,
        pictures={name: _pictured(rules, each) for name, each in rules.contracts.items()},
        options=option_controls(rules),
        game_sum=final_sum(rules),
        quotas=_quotas(rules),
        readings=[each for each in readings if each != "stop_early" or not rules.play_out],
        way_back=way_back,
        play_query=play_query or rules_query(rules),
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
