"""The form for a new game of King."""

from typing import Any

from fastapi import APIRouter, Request, Response
from starlette.datastructures import FormData

from kingclub.bots.levels import CHEAT, can_play
from kingclub.checked import checked
from kingclub.club.archive import stored_game
from kingclub.club.cast import CAST
from kingclub.hosting import Json
from kingclub.king.rulebook import load_rules, rule_set_names
from kingclub.king.rules import Rules
from kingclub.play.setup import CLOCKS, MAX_TITLE_LENGTH, SETUP
from kingclub.play.table import KingTable
from kingclub.refusal import Refusal
from kingclub.web.identity import Member, language_of
from kingclub.web.joining import NameRefused, take_name
from kingclub.web.new_table import open_table
from kingclub.web.other_devices import refuse_in_pocket
from kingclub.web.own_rules import first_offered
from kingclub.web.pages import page, redirect
from kingclub.web.rule_picker import (
    linked_options,
    option_controls,
    picked_rules,
    rule_choices,
    unless_changed,
)
from kingclub.web.services import AppServices

router = APIRouter()


@router.get("/new")
async def new_game_form(
    request: Request,
    services: AppServices,
    rules: str = "",
    friends: bool = False,
    game: str = "",
) -> Response:
    """With `game`, it offers the rules of that archived game."""
    name = rules or first_offered(language_of(request))
    picked = {"rules": name, "options": linked_options(request.query_params)}
    if game:
        earlier = (await services.database.read(stored_game, game)).rules
        picked = {"rules": earlier.name, "options": earlier.options}
    return _form(request, picked | {"friends": friends, "game": game})


@router.post("/new")
async def new_game(request: Request, services: AppServices, me: Member) -> Response:
    form = await request.form()
    picked, setup, game_id = picked_rules(form), _setup_from(form), str(form.get("game", ""))
    if setup["friends"]:
        refuse_in_pocket(request, "friends")
    try:
        rules = load_rules(picked["rules"], picked["options"])
        if game_id:
            rules = unless_changed(
                (await services.database.read(stored_game, game_id)).rules, rules
            )
        if setup["friends"] and me.name is None:
            me = await take_name(request, me, str(form.get("name", "")))
        table_id = await open_table(
            request, KingTable, checked(SETUP, setup | {"rules": rules}), me
        )
    except Refusal as refusal:
        name = refusal.suggestion if isinstance(refusal, NameRefused) else form.get("name", "")
        return _form(request, picked | setup | {"name": name, "game": game_id}, refusal)
    return redirect(f"/table/{table_id}")


def _setup_from(form: FormData) -> Json:
    clock = str(form.get("clock", ""))
    return {
        "opponents": form.getlist("opponents"),
        "friends": form.get("company") == "friends",
        "public": "public" in form,
        "title": form.get("title", ""),
        "clock": next((seconds for seconds in CLOCKS if str(seconds) == clock), None),
    }


def _form(request: Request, typed: dict[str, Any], refusal: Refusal | None = None) -> Response:
    return page(
        request,
        "new.html",
        status=400 if refusal else 200,
        typed=typed,
        complaint=refusal and refusal.reason.spoken(language_of(request)),
        choices=rule_choices(typed, language_of(request)),
        limits={name: _opponent_limits(load_rules(name)) for name in rule_set_names()},
        cast=CAST.values(),
        cheat=CHEAT,
        clocks=CLOCKS,
        title_length=MAX_TITLE_LENGTH,
    )


def _opponent_limits(rules: Rules) -> Json:
    """How many may be picked, and the values of the option controls with which the cheat plays."""
    usual = [
        control.name if control.is_box else control.value
        for control in option_controls(rules)
        if control.is_ticked or not control.is_box
    ]
    return {"most": rules.seat_count - 1, "cheat_with": usual if can_play(CHEAT, rules) else None}
