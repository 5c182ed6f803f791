"""For a load balancer or a monitor: whether this node can reach its database."""

import asyncio

from fastapi import APIRouter, Response
from fastapi.responses import JSONResponse
from sqlalchemy import select

from kingclub.storage.failures import Unavailable
from kingclub.storage.schema import tables
from kingclub.web.services import AppServices

router = APIRouter()

_TIMEOUT_SECONDS = 3


@router.api_route("/health", methods=["GET", "HEAD"])
async def health(services: AppServices) -> Response:
    try:
        async with asyncio.timeout(_TIMEOUT_SECONDS):
            await services.database.read(lambda db: db.scalar(select(tables.c.id).limit(1)))
    except (Unavailable, TimeoutError):
        return JSONResponse({"status": "no database"}, 503)
    return JSONResponse(
        {
            "status": "ok",
            "tables": services.tables.tables_in_use,
            "sockets": services.limits.open_sockets,
        }
    )
