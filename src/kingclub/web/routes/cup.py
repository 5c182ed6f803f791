"""King's Cup: its front page, and the page of a party."""

from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Form, Request, Response
from pydantic import ValidationError

from kingclub.checked import MAX_NAME_LENGTH
from kingclub.cup import settings
from kingclub.cup.game import KingsCup
from kingclub.cup.state import MIN_PLAYERS
from kingclub.cup.tasks import MAX_TOPIC_LENGTH
from kingclub.hosting import Json
from kingclub.refusal import Refusal
from kingclub.tables import log
from kingclub.web.opening import open_table
from kingclub.web.pages import page, redirect
from kingclub.web.services import Club
from kingclub.web.visitor import Member, Visitor

router = APIRouter()

_CATALOGUE = {
    "classic": list(settings.CLASSIC.items()),
    "swaps": settings.USUAL_SWAPS,
    "actions": settings.ACTION_NAMES,
    "payers": settings.PAYERS,
    "limits": {
        "fewest": MIN_PLAYERS,
        "name": MAX_NAME_LENGTH,
        "title": settings.MAX_TITLE_LENGTH,
        "text": settings.MAX_TEXT_LENGTH,
        "topic": MAX_TOPIC_LENGTH,
        "fingers": settings.MAX_FINGERS,
    },
}


@router.get("/cup")
async def front_page(request: Request, club: Club, me: Visitor) -> Response:
    parties = await club.database.read(log.unfinished_of, me.id, [KingsCup.kind]) if me else []
    classic = settings.CLASSIC.values()
    return page(
        request,
        "cup/front.html",
        parties=[party for party in parties if party.card["names"]],
        classic=settings.CLASSIC,
        extras=[name for name in settings.ACTION_NAMES if name not in (*classic, "custom")],
    )


@router.post("/cup")
async def new_party(
    request: Request,
    me: Member,
    room: Annotated[bool, Form()] = False,
    kept: Annotated[str, Form()] = "",
) -> Response:
    setup = {"room": room, "house": _remembered_settings(kept)}
    return redirect(f"/cup/{await open_table(request, KingsCup.kind, setup, me)}")


@router.get("/cup/{table_id}")
async def party_page(request: Request, table_id: str, club: Club, me: Member) -> Response:
    async with club.hall.visit(table_id, KingsCup.kind):
        return page(request, "cup/party.html", table_id=table_id, catalogue=_CATALOGUE)


def _remembered_settings(kept: str) -> Json:
    """The set that the browser remembers. A spoilt one must not keep its owner from playing."""
    with suppress(ValidationError, Refusal):
        return settings.cleaned(settings.CupSettings.model_validate_json(kept)).model_dump()
    return {}
