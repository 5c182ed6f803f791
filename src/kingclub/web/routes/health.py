"""For a load balancer or a monitor: whether this node can reach its database."""

import asyncio

from fastapi import APIRouter, Response
from fastapi.responses import JSONResponse
from sqlalchemy import select

from kingclub.storage.failures import Unavailable
from kingclub.storage.schema import tables
from kingclub.web.services import Club

router = APIRouter()

_PATIENCE_SECONDS = 3


@router.api_route("/health", methods=["GET", "HEAD"])
async def health(club: Club) -> Response:
    try:
        async with asyncio.timeout(_PATIENCE_SECONDS):
            await club.database.read(lambda db: db.scalar(select(tables.c.id).limit(1)))
    except (Unavailable, TimeoutError):
        return JSONResponse({"status": "no database"}, 503)
    return JSONResponse(
        {"status": "ok", "tables": club.tables.tables_in_use, "sockets": club.limits.open_sockets}
    )
