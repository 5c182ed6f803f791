"""The rules pages: of a rule set, and of the rules that a table, pad or game carries."""

from typing import Any, NamedTuple

from fastapi import APIRouter, HTTPException, Request, Response

from kingclub.club.archive import stored_game
from kingclub.king.rulebook import load_rules, rule_set_names
from kingclub.king.rules import Rules
from kingclub.pad.game import ScorePad
from kingclub.play.state import TableState
from kingclub.refusal import Refusal
from kingclub.tables.registry import NoSuchTable
from kingclub.web.identity import OptionalMember, language_of
from kingclub.web.own_rules import offered_in
from kingclub.web.pages import page
from kingclub.web.rule_picker import linked_options, option_controls, rules_query
from kingclub.web.rules_guide import guide_to
from kingclub.web.services import AppServices

router = APIRouter()


class WayBack(NamedTuple):
    """To the table, pad or game whose rules a page shows."""

    kind: str
    path: str


@router.get("/rules")
async def common_rules(request: Request) -> Response:
    names = offered_in(language_of(request))
    return page(request, "rules/index.html", rule_sets=list(map(load_rules, names)))


@router.get("/rules/{name}")
async def rule_set(request: Request, name: str) -> Response:
    """The query may give options, as in `?boys=jacks`."""
    if name not in rule_set_names():
        raise HTTPException(404)
    return rules_page(request, load_rules(name, linked_options(request.query_params)))


@router.get("/table/{table_id}/rules")
async def rules_of_table(
    request: Request, table_id: str, services: AppServices, me: OptionalMember
) -> Response:
    async with services.tables.use(table_id) as table:
        if not isinstance(state := table.state, TableState):
            raise NoSuchTable
        if not table.game.admits(state, me.id if me else ""):
            raise Refusal("tables.private")
    return rules_page(request, state.game.rules, WayBack("table", f"/table/{table_id}"))


@router.get("/pad/{table_id}/rules")
async def rules_of_pad(request: Request, table_id: str, services: AppServices) -> Response:
    async with services.tables.use(table_id, ScorePad.kind) as table:
        rules = table.state.sheet.rules
    return rules_page(request, rules, WayBack("pad", f"/pad/{table_id}"))


@router.get("/games/{game_id}/rules")
async def rules_of_game(request: Request, game_id: str, services: AppServices) -> Response:
    rules = (await services.database.read(stored_game, game_id)).rules
    way_back = WayBack("game", f"/games/{game_id}")
    return rules_page(request, rules, way_back, play_query=f"game={game_id}")


def rules_page(
    request: Request,
    rules: Rules,
    way_back: WayBack | None = None,
    play_query: str = "",
    template: str = "rules/set.html",
    **more: Any,
) -> Response:
    """House rules cannot be spelled out in a link, so they need a `play_query` to be offered."""
    return page(
        request,
        template,
        rules=rules,
        guide=guide_to(rules),
        options=option_controls(rules),
        way_back=way_back,
        play_query=play_query or ("" if rules.house else rules_query(rules)),
        **more,
    )
