"""Who is asking, and in which language."""

from typing import Annotated

from babel import negotiate_locale
from fastapi import Depends, Request
from starlette.requests import HTTPConnection

from kingclub.club.accounts import Account, accounts_in
from kingclub.club.browsers import add_guest, members_of, new_secret
from kingclub.hosting import DAY, Person
from kingclub.web.limits import NEW_GUESTS, address_of
from kingclub.web.services import Club
from kingclub.words import DEFAULT_LANGUAGE, LANGUAGES

MEMBER_COOKIE = "king_member"
LANGUAGE_COOKIE = "king_language"
_COOKIE_SECONDS = 400 * DAY  # the longest that browsers allow


def language_of(connection: HTTPConnection) -> str:
    if (chosen := connection.cookies.get(LANGUAGE_COOKIE)) in LANGUAGES:
        return str(chosen)
    wishes = connection.headers.get("accept-language", "").lower().split(",")
    wished = [wish.partition(";")[0].strip() for wish in wishes]
    return negotiate_locale(wished, LANGUAGES, sep="-", aliases={}) or DEFAULT_LANGUAGE


def set_cookie(request: Request, name: str, value: str) -> None:
    """The guard adds it to whatever response this request gets."""
    secure = "; Secure" if request.url.scheme == "https" else ""
    cookie = f"{name}={value}; Max-Age={_COOKIE_SECONDS}; Path=/; HttpOnly; SameSite=Lax{secure}"
    request.state.cookies_to_set = [*getattr(request.state, "cookies_to_set", ()), cookie]


async def known_member(connection: HTTPConnection, club: Club) -> Person | None:
    """The member now playing in this browser, if there is one."""
    if not hasattr(connection.state, "member"):
        cookie = connection.cookies.get(MEMBER_COOKIE)
        held = await club.database.read(members_of, cookie) if cookie else []
        connection.state.member = held[0] if held else None
    member: Person | None = connection.state.member
    return member


async def browser_cookie(request: Request, club: Club) -> str:
    """The browser's credential, renewed or new. One that we did not issue is never adopted."""
    is_ours = await known_member(request, club) is not None
    cookie = request.cookies[MEMBER_COOKIE] if is_ours else new_secret()
    request.state.member_cookie = cookie
    set_cookie(request, MEMBER_COOKIE, cookie)
    return cookie


Cookie = Annotated[str, Depends(browser_cookie)]


async def member_or_guest(request: Request, club: Club, cookie: Cookie) -> Person:
    """Makes a nameless member of a newcomer."""
    if (member := await known_member(request, club)) is None:
        club.limits.spend(NEW_GUESTS, address_of(request))
        member = request.state.member = await club.database.write(add_guest, cookie)
    return member


async def accounts_held(request: Request, club: Club) -> list[Account]:
    cookie = request.cookies.get(MEMBER_COOKIE)
    return await club.database.read(accounts_in, cookie) if cookie else []


Household = Annotated[list[Account], Depends(accounts_held)]
Visitor = Annotated[Person | None, Depends(known_member)]
Member = Annotated[Person, Depends(member_or_guest)]
