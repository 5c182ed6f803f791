"""A guest takes a name, from whichever form asked for it."""

from collections.abc import Callable

from fastapi import Request
from sqlalchemy import Connection

from kingclub.checked import clean_name
from kingclub.club.names import add_member, give_name, near_name
from kingclub.hosting import Person
from kingclub.refusal import Refusal
from kingclub.storage.failures import Conflict
from kingclub.web.services import services_of
from kingclub.words import Phrase


class NameRefused(Refusal):
    def __init__(self, reason: Phrase, suggestion: str) -> None:
        super().__init__(reason.key, **reason.params)
        self.suggestion = suggestion
        """What to put back in the field."""


async def take_name(request: Request, guest: Person, typed: str) -> Person:
    return await _named(request, give_name, guest.id, typed)


async def add_to_family(request: Request, typed: str) -> Person:
    """A new member beside those that this browser holds."""
    return await _named(request, add_member, request.state.member_cookie, typed)


async def _named(
    request: Request, naming: Callable[[Connection, str, str], Person], whom: str, typed: str
) -> Person:
    database = (await services_of(request)).database
    try:
        name = clean_name(typed)
    except Refusal as refusal:
        raise NameRefused(refusal.reason, typed) from refusal
    try:
        member = await database.write(naming, whom, name)
    except Conflict as conflict:
        near = await database.read(near_name, name)
        reason = Phrase("input.name_taken", {"name": name, "near": near})
        raise NameRefused(reason, near) from conflict
    request.state.member = member
    return member
