"""Opening a table from a form, whatever the game."""

from fastapi import Request

from kingclub.hosting import Json, Person
from kingclub.web.limits import NEW_TABLES, address_of
from kingclub.web.services import services_of


async def open_table(request: Request, kind: str, setup: Json, host: Person) -> str:
    services, address = await services_of(request), address_of(request)
    services.limits.spend(NEW_TABLES, address)
    return await services.tables.open(kind, setup, host, services.limits.storage_quota(address))
