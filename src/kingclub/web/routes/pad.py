"""The score pad: its form, its page, the blank sheet and the downloads."""

from collections.abc import Mapping
from dataclasses import asdict
from datetime import UTC, datetime
from random import choice
from typing import Literal

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse
from starlette.datastructures import FormData

from kingclub.checked import MAX_NAME_LENGTH, clean_text
from kingclub.club.pad_visits import VisitedPad, has_visited, note_visit, pads_of, replace_summary
from kingclub.hosting import Json, Person
from kingclub.king.cards import SEATS
from kingclub.king.rulebook import load_rules
from kingclub.pad.game import KEPT_YEARS, ScorePad
from kingclub.pad.seating import preview
from kingclub.pad.sheet import Sheet
from kingclub.pad.spreadsheet import excel_csv, plain_csv
from kingclub.pad.state import Pad
from kingclub.pad.view import sheet_view, summary
from kingclub.refusal import Refusal
from kingclub.runtime import dump_json, load_json
from kingclub.web.identity import Member, OptionalMember, language_of
from kingclub.web.new_table import open_table
from kingclub.web.pages import page, redirect
from kingclub.web.rule_picker import option_controls, picked_rules, rule_choices, rules_query
from kingclub.web.services import Club, Services
from kingclub.words import say

router = APIRouter(prefix="/pad")

_NO_NAMES = ("",) * len(SEATS)


@router.get("")
async def new_pad_form(
    request: Request, club: Club, me: OptionalMember, rules: str = "", like: str = ""
) -> Response:
    """`like` is an earlier pad, whose players and rules are offered again."""
    typed: Json = {"rules": rules or say(language_of(request), "pad.usual_rules")}
    if like:
        sheet = (await _pad(club, like)).sheet
        typed = {"rules": sheet.rules.name, "options": sheet.rules.options, "names": sheet.names}
    return await _form(request, club, me, typed)


@router.post("")
async def new_pad(request: Request, club: Club, me: Member) -> Response:
    form = await request.form()
    setup = picked_rules(form) | {"names": _typed_names(form), "first_dealer": _marked_dealer(form)}
    try:
        table_id = await open_table(request, ScorePad.kind, setup, me)
    except Refusal as refusal:
        return await _form(request, club, me, setup, refusal)
    await club.database.write(note_visit, me.id, table_id)
    return redirect(f"/pad/{table_id}")


@router.get("/blank")
async def blank_sheet(request: Request) -> Response:
    """Takes the form's fields as its query; a rule set alone has its usual options."""
    query = FormData([*request.query_params.multi_items()])
    picked = picked_rules(query)
    rules = load_rules(picked["rules"], picked["options"] if "first_dealer" in query else None)
    names = tuple(clean_text(name, MAX_NAME_LENGTH) for name in _typed_names(query))
    if (first_dealer := _marked_dealer(query)) is None:
        first_dealer = choice(SEATS) if any(names) else 0
    view = sheet_view(Sheet(rules, names, first_dealer))
    return page(
        request,
        "pad/blank.html",
        rules=rules,
        options=option_controls(rules),
        rules_path=f"/rules/{rules.name}?{rules_query(rules)}",
        view=view,
    )


@router.get("/{table_id}")
async def pad_page(request: Request, table_id: str, club: Club, me: Member) -> Response:
    pad = await _pad(club, table_id)
    if not await club.database.read(has_visited, me.id, table_id):
        await club.database.write(note_visit, me.id, table_id)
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
async def seating(request: Request, table_id: str, club: Club) -> Response:
    """What the Players form, given as the query, would do to the scores. Changes nothing."""
    pad, query = await _pad(club, table_id), request.query_params
    marked = _marked_dealer(query)
    first_dealer = pad.sheet.first_dealer if marked is None else marked
    names, language = _typed_names(query), language_of(request)
    return JSONResponse(asdict(preview(pad.sheet, pad.revision, names, first_dealer, language)))


@router.get("/{table_id}/{form}.csv")
async def download(
    request: Request, table_id: str, form: Literal["sheet", "excel"], club: Club
) -> Response:
    pad = await _pad(club, table_id)
    write, charset = (excel_csv, "utf-16") if form == "excel" else (plain_csv, "utf-8")
    day = datetime.fromtimestamp(pad.opened_at, UTC).date()
    return Response(
        write(pad.sheet, language_of(request)),
        media_type=f"text/csv; charset={charset}",
        headers={"content-disposition": f'attachment; filename="king-{day}-{form}.csv"'},
    )


@router.post("/{table_id}/shelve")
async def shelve(table_id: str, club: Club, me: Member) -> Response:
    async with club.tables.use(table_id, ScorePad.kind) as table:
        await table.command(me, {"type": "shelve"})
    return redirect("/pad")


def _typed_names(form: Mapping[str, object]) -> list[str]:
    return [str(form.get(f"name{seat}", "")) for seat in SEATS]


def _marked_dealer(form: Mapping[str, object]) -> int | None:
    return next((seat for seat in SEATS if str(seat) == form.get("first_dealer")), None)


async def _summary(club: Services, pad: VisitedPad) -> Json:
    """Release 1.0 listed a pad without its totals, which are added when it is first shown."""
    stored: Json = load_json(pad.summary)
    if "totals" not in stored:
        stored = summary((await _pad(club, pad.id)).sheet)
        await club.database.write(replace_summary, pad, dump_json(stored).decode())
    return stored


async def _pad(club: Services, table_id: str) -> Pad:
    async with club.tables.use(table_id, ScorePad.kind) as table:
        pad: Pad = table.state
        return pad


async def _form(
    request: Request, club: Services, me: Person | None, typed: Json, refusal: Refusal | None = None
) -> Response:
    visited = await club.database.read(pads_of, me.id) if me else []
    pads = [(pad, await _summary(club, pad)) for pad in visited]
    return page(
        request,
        "pad/new.html",
        status=400 if refusal else 200,
        complaint=refusal and refusal.reason.spoken(language_of(request)),
        names=typed.get("names", _NO_NAMES),
        first_dealer=typed.get("first_dealer"),
        choices=rule_choices(typed),
        unfinished=[(pad, about) for pad, about in pads if pad.unfinished],
        earlier=[(pad, about) for pad, about in pads if not pad.unfinished],
        name_length=MAX_NAME_LENGTH,
        kept_years=KEPT_YEARS,
    )
