"""Starting a game of King, and the table's page."""

from typing import Annotated, Any

from fastapi import APIRouter, Form, Request, Response
from fastapi.responses import JSONResponse
from starlette.datastructures import FormData

from kingclub.bots.levels import CHEAT, can_play
from kingclub.club.cast import CAST
from kingclub.hosting import Json, Person
from kingclub.king.rulebook import load_rules, rule_set_names
from kingclub.play.opening import CLOCKS, MAX_TITLE_LENGTH
from kingclub.play.sitting import Sitting
from kingclub.play.table import REACTIONS, KingTable
from kingclub.refusal import Refusal
from kingclub.storage.failures import Unavailable
from kingclub.tables import log
from kingclub.tables.hall import NoSuchTable
from kingclub.tables.live import LiveTable
from kingclub.web.naming import NameRefused, take_name
from kingclub.web.opening import open_table
from kingclub.web.pages import page, redirect
from kingclub.web.rule_picker import picked_rules, rule_choices
from kingclub.web.services import Club
from kingclub.web.visitor import Member, Visitor, language_of

router = APIRouter()


@router.post("/play")
async def play_at_once(request: Request, club: Club, me: Member) -> Response:
    """Continues the latest unfinished game, or starts the 1993 one."""
    unfinished = await club.database.read(log.unfinished_of, me.id, [KingTable.kind])
    table_id = unfinished[0].id if unfinished else await open_table(request, KingTable.kind, {}, me)
    return redirect(f"/table/{table_id}")


@router.get("/new")
async def new_game_form(request: Request, rules: str = "dos", friends: bool = False) -> Response:
    return _form(request, {"rules": rules, "friends": friends})


@router.post("/new")
async def new_game(request: Request, me: Member) -> Response:
    form = await request.form()
    setup = _setup_from(form)
    try:
        if setup["friends"] and me.name is None:
            me = await take_name(request, me, str(form.get("name", "")))
        return redirect(f"/table/{await open_table(request, KingTable.kind, setup, me)}")
    except Refusal as refusal:
        name = refusal.suggestion if isinstance(refusal, NameRefused) else form.get("name", "")
        return _form(request, setup | {"name": name}, refusal)


@router.get("/lobby")
async def lobby(request: Request, club: Club, me: Visitor) -> Response:
    public = await club.database.read(log.public_tables)
    own = await club.database.read(log.unfinished_of, me.id, [KingTable.kind]) if me else []
    return page(request, "lobby.html", public=public, own=own)


@router.get("/table/{table_id}")
async def table_page(request: Request, table_id: str, club: Club, me: Member) -> Response:
    async with club.hall.visit(table_id) as table:
        if not isinstance(table.state, Sitting):
            raise NoSuchTable
        if not table.game.admits(table.state, me.id):
            raise Refusal("tables.private")
        return page(
            request,
            "table.html",
            table_id=table_id,
            kind=table.game.kind,
            sitting=table.state,
            reactions=REACTIONS,
        )


@router.post("/table/{table_id}/sit")
async def sit_down(
    request: Request,
    table_id: str,
    club: Club,
    me: Member,
    name: Annotated[str, Form()] = "",
    seat: Annotated[int | None, Form()] = None,
    on_time: Annotated[bool, Form()] = False,
) -> Response:
    """For a guest who has no name yet. Members sit down through the socket."""
    try:
        me = me if me.name else await take_name(request, me, name)
    except NameRefused as refusal:
        message = refusal.reason.spoken(language_of(request))
        return JSONResponse({"error": message, "suggestion": refusal.suggestion})
    async with club.hall.visit(table_id, KingTable.kind) as table:
        failure = await _attempt(table, me, {"type": "sit", "seat": seat, "on_time": on_time})
        # A second press finds its own seat taken.
        if failure and table.state.seat_of(me.id) is None:
            message = failure.reason.spoken(language_of(request))
            return JSONResponse({"name": me.name, "error": message})
    return JSONResponse({"name": me.name})


@router.post("/table/{table_id}/rematch")
async def rematch(table_id: str, club: Club, me: Member) -> Response:
    """Calls a rematch, or accepts a friend's call. If it is too late, the table shows why."""
    async with club.hall.visit(table_id, KingTable.kind) as table:
        is_seated = table.state.seat_of(me.id) is not None
        wish: Json = {"type": "rematch"} if is_seated else {"type": "sit", "on_time": True}
        await _attempt(table, me, wish)
    return redirect(f"/table/{table_id}")


async def _attempt(table: LiveTable[Sitting], me: Person, command: Json) -> Refusal | None:
    try:
        await table.command(me, command)
    except Unavailable:
        raise
    except Refusal as refusal:
        return refusal
    return None


def _setup_from(form: FormData) -> Json:
    clock = str(form.get("clock", ""))
    return picked_rules(form) | {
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
        choices=rule_choices(typed),
        cast=CAST.values(),
        cheat=CHEAT,
        cheat_rules=[name for name in rule_set_names() if can_play(CHEAT, load_rules(name))],
        clocks=CLOCKS,
        title_length=MAX_TITLE_LENGTH,
    )
