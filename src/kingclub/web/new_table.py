"""Opening a table from a form, whatever the game."""

from typing import Any

from fastapi import Request

from kingclub.hosting import HostedGame, Person, Setup
from kingclub.web.limits import NEW_TABLES, address_of
from kingclub.web.services import services_of


async def open_table(
    request: Request, game: type[HostedGame[Setup, Any, Any, Any]], setup: Setup, host: Person
) -> str:
    services, address = await services_of(request), address_of(request)
    services.limits.spend(NEW_TABLES, address)
    quota = services.limits.storage_quota(address)
    return await services.tables.open(game.kind, setup, host, quota)
