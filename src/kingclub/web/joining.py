"""A guest takes a name, from whichever form asked for it."""

from collections.abc import Callable

from fastapi import Request
from sqlalchemy import Connection

from kingclub.checked import clean_name
from kingclub.club.names import NameRefused, add_member, give_name
from kingclub.hosting import Person
from kingclub.refusal import Refusal
from kingclub.web.membership import name_seats
from kingclub.web.services import services_of

__all__ = ["NameRefused", "add_to_family", "take_name"]


async def take_name(request: Request, guest: Person, typed: str) -> Person:
    member = await _store_name(request, give_name, guest.id, typed)
    services = await services_of(request)
    await services.tables.check_sessions(member.id)
    await name_seats(services, member)
    return member


async def add_to_family(request: Request, secret: str, typed: str) -> Person:
    """A new member beside those that this browser holds."""
    return await _store_name(request, add_member, secret, typed)


async def _store_name(
    request: Request, store: Callable[[Connection, str, str], Person], owner: str, typed: str
) -> Person:
    try:
        name = clean_name(typed)
    except Refusal as refusal:
        raise NameRefused(refusal.reason, typed) from refusal
    member = await (await services_of(request)).database.write(store, owner, name)
    request.state.member = member
    return member
