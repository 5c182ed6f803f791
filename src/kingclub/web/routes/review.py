"""The review of a game or of one deal: its page, and the work behind it."""

import asyncio
from collections.abc import AsyncIterator
from typing import Annotated

import orjson
from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import StreamingResponse

from kingclub.coach import keeping
from kingclub.coach.naming import deal_title
from kingclub.coach.review import costliest, split_of
from kingclub.hosting import Json
from kingclub.king.cards import SEATS
from kingclub.play.sitting import Sitting
from kingclub.refusal import Refusal
from kingclub.tables.hall import NoSuchTable
from kingclub.web.finding import OPEN_KINDS, Found, withheld_deal
from kingclub.web.limits import REVIEWS, address_of
from kingclub.web.pages import page, redirect
from kingclub.web.services import Club
from kingclub.web.visitor import Visitor, language_of

router = APIRouter()

SeatNumber = Annotated[int | None, Query(ge=min(SEATS), le=max(SEATS))]


@router.get("/table/{table_id}/review")
async def review_from_table(
    table_id: str, club: Club, me: Visitor, replay: bool = False
) -> Response:
    """Leads to the latest finished deal, at an address that does not give the table away."""
    async with club.hall.visit(table_id) as table:
        if table.game.kind not in OPEN_KINDS:
            raise NoSuchTable
        sitting: Sitting = table.state
        if not table.game.admits(sitting, me.id if me else ""):
            raise Refusal("tables.private")
    if sitting.game_id is None or not sitting.game.scores:
        raise Refusal("coach.refusal.nothing_finished")
    if not await club.database.read(keeping.table_of, sitting.game_id):
        await club.database.write(keeping.note_table, sitting.game_id, table_id)
    if replay:
        return redirect(f"/games/{sitting.game_id}/deals/{len(sitting.game.scores)}")
    is_one_deal = not sitting.game.finished and not withheld_deal(sitting)
    query = f"?deal={len(sitting.game.scores)}" if is_one_deal or sitting.terms.last_deal else ""
    return redirect(f"/games/{sitting.game_id}/review{query}")


@router.get("/games/{game_id}/review")
async def review_page(
    request: Request, found: Found, club: Club, seat: SeatNumber = None, deal: int | None = None
) -> Response:
    seat, numbers = found.seat_or_usual(seat), found.deal_numbers(deal)
    reviews = await club.reviewer.kept(found.id, found.game, seat, numbers)
    # In a thread, since the reasons are worked out as they are written.
    return await asyncio.to_thread(
        page,
        request,
        "coach/review.html",
        found=found,
        seat=seat,
        deal=deal,
        titles={number: deal_title(found.game.deals[number - 1].board) for number in numbers},
        reviews=reviews,
        split=reviews and split_of(reviews),
        costliest=reviews and costliest(reviews),
    )


@router.post("/games/{game_id}/review")
async def make_review(
    request: Request, found: Found, club: Club, seat: SeatNumber = None, deal: int | None = None
) -> Response:
    """Reviews the deals that have no review yet, and tells how far it has got as it goes."""
    seat = found.seat_or_usual(seat)
    missing = await club.reviewer.missing(found.id, found.game, seat, found.deal_numbers(deal))
    if missing:
        club.limits.spend(REVIEWS, address_of(request))

    async def news() -> AsyncIterator[bytes]:
        try:
            async for share in club.reviewer.review(found.id, found.game, seat, missing):
                yield _event({"share": round(share, 3)})
            yield _event({"done": True})
        except Refusal as refusal:
            yield _event({"error": refusal.reason.spoken(language_of(request))})

    unbuffered = {"x-accel-buffering": "no"}
    return StreamingResponse(news(), media_type="text/event-stream", headers=unbuffered)


def _event(news: Json) -> bytes:
    return b"data: " + orjson.dumps(news) + b"\n\n"
