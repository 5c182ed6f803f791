"""The score pad: its form, its page, the blank sheet and the downloads."""

from datetime import UTC, datetime
from typing import Literal

from fastapi import APIRouter, Request, Response
from starlette.datastructures import FormData

from kingclub.checked import MAX_NAME_LENGTH
from kingclub.hosting import Json, Person
from kingclub.king.cards import SEATS
from kingclub.king.rulebook import changed_options, load_rules
from kingclub.king.rules import Rules
from kingclub.pad.game import KEPT_YEARS, ScorePad
from kingclub.pad.sheet import Sheet
from kingclub.pad.spreadsheet import excel_csv, plain_csv
from kingclub.pad.state import Pad
from kingclub.pad.view import sheet_view
from kingclub.refusal import Refusal
from kingclub.tables import log
from kingclub.web.opening import open_table
from kingclub.web.pages import page, redirect
from kingclub.web.rule_picker import picked_rules, rule_choices, ticked_options
from kingclub.web.services import Club, Services
from kingclub.web.visitor import Member, Visitor, language_of
from kingclub.words import say

router = APIRouter(prefix="/pad")

_NO_NAMES = ("",) * len(SEATS)


@router.get("")
async def new_pad_form(
    request: Request, club: Club, me: Visitor, rules: str = "", like: str = ""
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
    first_dealer = next((seat for seat in SEATS if str(seat) == form.get("first_dealer")), None)
    names = [str(form.get(f"name{seat}", "")) for seat in SEATS]
    setup = picked_rules(form) | {"names": names, "first_dealer": first_dealer}
    try:
        return redirect(f"/pad/{await open_table(request, ScorePad.kind, setup, me)}")
    except Refusal as refusal:
        return await _form(request, club, me, setup, refusal)


@router.get("/blank")
async def blank_sheet(request: Request) -> Response:
    """Takes the form's choice of rules as its query; a rule set alone has its usual options."""
    query = FormData([*request.query_params.multi_items()])
    picked = picked_rules(query)
    rules = load_rules(picked["rules"], picked["options"] if "first_dealer" in query else None)
    view = sheet_view(Sheet(rules, _NO_NAMES, first_dealer=0))
    return page(
        request, "pad/blank.html", rules=rules, house_options=_house_options(rules), view=view
    )


@router.get("/{table_id}")
async def pad_page(request: Request, table_id: str, club: Club, me: Member) -> Response:
    pad = await _pad(club, table_id)
    return page(
        request,
        "pad/pad.html",
        table_id=table_id,
        rules=pad.sheet.rules,
        house_options=_house_options(pad.sheet.rules),
        is_keeper=pad.keeper == me.id,
        name_length=MAX_NAME_LENGTH,
        kept_years=KEPT_YEARS,
    )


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
    async with club.hall.visit(table_id, ScorePad.kind) as table:
        await table.command(me, {"type": "shelve"})
    return redirect("/pad")


def _house_options(rules: Rules) -> dict[str, bool]:
    ticked = ticked_options(rules)
    return {option: ticked[option] for option in changed_options(rules)}


async def _pad(club: Services, table_id: str) -> Pad:
    async with club.hall.visit(table_id, ScorePad.kind) as table:
        pad: Pad = table.state
        return pad


async def _form(
    request: Request, club: Services, me: Person | None, typed: Json, refusal: Refusal | None = None
) -> Response:
    own = await club.database.read(log.unfinished_of, me.id, [ScorePad.kind]) if me else []
    return page(
        request,
        "pad/new.html",
        status=400 if refusal else 200,
        complaint=refusal and refusal.reason.spoken(language_of(request)),
        names=typed.get("names", _NO_NAMES),
        first_dealer=typed.get("first_dealer"),
        choices=rule_choices(typed),
        unfinished=own,
        name_length=MAX_NAME_LENGTH,
        kept_years=KEPT_YEARS,
    )
