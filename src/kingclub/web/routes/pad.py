"""The score pad: its form, its page, the blank sheet and the downloads."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from datetime import UTC, datetime
from random import choice
from typing import Any, Literal, NamedTuple

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse
from starlette.datastructures import ImmutableMultiDict

from kingclub.checked import MAX_NAME_LENGTH, checked, clean_text
from kingclub.club.pad_visits import VisitedPad, has_visited, note_visit, pads_of, replace_summary
from kingclub.hosting import Person
from kingclub.king.rulebook import load_rules
from kingclub.king.rules import Rules
from kingclub.pad.commands import SETUP
from kingclub.pad.game import KEPT_YEARS, ScorePad
from kingclub.pad.seating import preview
from kingclub.pad.sheet import Sheet
from kingclub.pad.spreadsheet import excel_csv, plain_csv
from kingclub.pad.state import Pad
from kingclub.pad.view import sheet_view, summary
from kingclub.pad.wire import Summary
from kingclub.refusal import Refusal
from kingclub.runtime import dump_json, load_json
from kingclub.web.identity import Member, OptionalMember, language_of
from kingclub.web.new_table import open_table
from kingclub.web.pages import page, redirect
from kingclub.web.rule_picker import (
    linked_options,
    option_controls,
    picked_rules,
    rule_choices,
    rules_query,
    unless_changed,
)
from kingclub.web.services import AppServices, Services
from kingclub.words import say

router = APIRouter(prefix="/pad")


class _Typed(NamedTuple):
    """The form for a new pad."""

    rules: Rules
    names: Sequence[str]
    first_dealer: int | None = None
    like: str = ""


@router.get("")
async def new_pad_form(
    request: Request, services: AppServices, me: OptionalMember, rules: str = "", like: str = ""
) -> Response:
    """`like` is an earlier pad, whose players and rules are offered again."""
    if like:
        sheet = (await _pad(services, like)).sheet
        return await _form(request, services, me, _Typed(sheet.rules, sheet.names, like=like))
    name = rules or say(language_of(request), "pad.usual_rules")
    picked = load_rules(name, linked_options(request.query_params))
    return await _form(request, services, me, _Typed(picked, [""] * picked.seat_count))


@router.post("")
async def new_pad(request: Request, services: AppServices, me: Member) -> Response:
    typed = await _typed(services, await request.form())
    setup = {"rules": typed.rules, "names": typed.names, "first_dealer": typed.first_dealer}
    try:
        table_id = await open_table(request, ScorePad, checked(SETUP, setup), me)
    except Refusal as refusal:
        return await _form(request, services, me, typed, refusal)
    await services.database.write(note_visit, me.id, table_id)
    return redirect(f"/pad/{table_id}")


@router.get("/blank")
async def blank_sheet(request: Request, services: AppServices) -> Response:
    """Takes the form's fields as its query; a rule set alone has its usual options."""
    rules, typed_names, first_dealer, _ = await _typed(services, request.query_params)
    if "first_dealer" not in request.query_params:
        rules = load_rules(rules.name, linked_options(request.query_params))
    names = tuple(clean_text(name, MAX_NAME_LENGTH) for name in typed_names)
    if first_dealer is None:
        first_dealer = choice(rules.seats) if any(names) else 0
    return page(
        request,
        "pad/blank.html",
        rules=rules,
        options=option_controls(rules),
        rules_path=f"/rules/{rules.name}?{rules_query(rules)}",
        view=dump_json(sheet_view(Sheet(rules, names, first_dealer))).decode(),
    )


@router.get("/{table_id}")
async def pad_page(request: Request, table_id: str, services: AppServices, me: Member) -> Response:
    pad = await _pad(services, table_id)
    if not await services.database.read(has_visited, me.id, table_id):
        await services.database.write(note_visit, me.id, table_id)
    return page(
        request,
        "pad/pad.html",
        table_id=table_id,
        rules=pad.sheet.rules,
        options=option_controls(pad.sheet.rules),
        is_keeper=pad.keeper == me.id,
        name_length=MAX_NAME_LENGTH,
        kept_years=KEPT_YEARS,
    )


@router.get("/{table_id}/seating")
async def seating(request: Request, table_id: str, services: AppServices) -> Response:
    """What the Players form, given as the query, would do to the scores. Changes nothing."""
    pad, query = await _pad(services, table_id), request.query_params
    marked = _marked_dealer(query, pad.sheet.rules)
    first_dealer = pad.sheet.first_dealer if marked is None else marked
    names, language = _typed_names(query, pad.sheet.rules), language_of(request)
    return JSONResponse(asdict(preview(pad.sheet, pad.revision, names, first_dealer, language)))


@router.get("/{table_id}/{form}.csv")
async def download(
    request: Request, table_id: str, form: Literal["sheet", "excel"], services: AppServices
) -> Response:
    pad = await _pad(services, table_id)
    write, charset = (excel_csv, "utf-16") if form == "excel" else (plain_csv, "utf-8")
    day = datetime.fromtimestamp(pad.opened_at, UTC).date()
    return Response(
        write(pad.sheet, language_of(request)),
        media_type=f"text/csv; charset={charset}",
        headers={"content-disposition": f'attachment; filename="king-{day}-{form}.csv"'},
    )


@router.post("/{table_id}/shelve")
async def shelve(table_id: str, services: AppServices, me: Member) -> Response:
    async with services.tables.use(table_id, ScorePad.kind) as table:
        await table.command(me, {"type": "shelve"})
    return redirect("/pad")


async def _typed(services: Services, form: ImmutableMultiDict[str, Any]) -> _Typed:
    picked, like = picked_rules(form), str(form.get("like", ""))
    rules = load_rules(picked["rules"], picked["options"])
    if like:
        rules = unless_changed((await _pad(services, like)).sheet.rules, rules)
    return _Typed(rules, _typed_names(form, rules), _marked_dealer(form, rules), like)


def _typed_names(form: Mapping[str, object], rules: Rules) -> list[str]:
    return [str(form.get(f"name{seat}", "")) for seat in rules.seats]


def _marked_dealer(form: Mapping[str, object], rules: Rules) -> int | None:
    return next((seat for seat in rules.seats if str(seat) == form.get("first_dealer")), None)


async def _summary(services: Services, pad: VisitedPad) -> Summary:
    """Release 1.0 listed a pad without its totals, which are added when it is first shown."""
    stored: Summary = load_json(pad.summary)
    if "totals" not in stored:
        stored = summary((await _pad(services, pad.id)).sheet)
        await services.database.write(replace_summary, pad, dump_json(stored).decode())
    return stored


async def _pad(services: Services, table_id: str) -> Pad:
    async with services.tables.use(table_id, ScorePad.kind) as table:
        pad: Pad = table.state
        return pad


async def _form(
    request: Request,
    services: Services,
    me: Person | None,
    typed: _Typed,
    refusal: Refusal | None = None,
) -> Response:
    visited = await services.database.read(pads_of, me.id) if me else []
    pads = [(pad, await _summary(services, pad)) for pad in visited]
    return page(
        request,
        "pad/new.html",
        status=400 if refusal else 200,
        complaint=refusal and refusal.reason.spoken(language_of(request)),
        typed=typed,
        choices=rule_choices({"rules": typed.rules.name, "options": typed.rules.options}),
        unfinished=[(pad, about) for pad, about in pads if pad.unfinished],
        earlier=[(pad, about) for pad, about in pads if not pad.unfinished],
        name_length=MAX_NAME_LENGTH,
        kept_years=KEPT_YEARS,
    )
