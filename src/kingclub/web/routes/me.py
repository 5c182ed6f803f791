"""A member's own affairs: joining, the family, private links, records and leaving the club."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, Form, Request, Response

from kingclub.club import browsers, leaving
from kingclub.club.accounts import Account, accounts_in
from kingclub.club.downloads import zipped_records
from kingclub.hosting import Person
from kingclub.play.table import KingTable
from kingclub.refusal import Refusal
from kingclub.storage.failures import Unavailable
from kingclub.tables import log
from kingclub.web.limits import DOWNLOADS, NEW_GUESTS, address_of
from kingclub.web.naming import NameRefused, add_to_family, take_name
from kingclub.web.pages import attachment, local_path, page, redirect
from kingclub.web.services import Club
from kingclub.web.visitor import Cookie, Household, Member, Visitor, language_of

router = APIRouter()


def _held_account(household: Household, handle: Annotated[str, Form()] = "") -> Account:
    """A form names its member, since another tab may have switched to somebody else."""
    for account in household:
        if account.handle == handle:
            return account
    raise Refusal("club.not_held")


Held = Annotated[Account, Depends(_held_account)]


@router.get("/me")
async def own_page(request: Request, household: Household) -> Response:
    return _own_page(request, household)


@router.post("/me")
async def join(
    request: Request,
    club: Club,
    me: Member,
    cookie: Cookie,
    name: Annotated[str, Form()] = "",
    back: Annotated[str, Form()] = "/me",
    family: Annotated[bool, Form()] = False,
) -> Response:
    try:
        if family:
            club.limits.spend(NEW_GUESTS, address_of(request))
            await add_to_family(request, name)
        elif me.name is None:
            await take_name(request, me, name)
    except NameRefused as refusal:
        return _own_page(
            request,
            await club.database.read(accounts_in, cookie),
            status=400,
            complaint=refusal.reason.spoken(language_of(request)),
            typed=refusal.suggestion,
            back=local_path(back),
        )
    return redirect(local_path(back))


@router.post("/me/switch")
async def switch_member(club: Club, account: Held, cookie: Cookie) -> Response:
    await club.database.write(browsers.hold, cookie, account.id)
    return redirect("/me")


@router.post("/me/sign-out")
async def sign_out(club: Club, account: Held, cookie: Cookie) -> Response:
    await club.database.write(browsers.release, cookie, account.id)
    return redirect("/me")


@router.post("/me/sign-out-elsewhere")
async def sign_out_elsewhere(club: Club, account: Held, cookie: Cookie) -> Response:
    await club.database.write(browsers.release_elsewhere, cookie, account.id)
    return redirect("/me?done=elsewhere")


@router.post("/me/link")
async def make_link(request: Request, club: Club, account: Held) -> Response:
    """Shown this once: only its hash is kept."""
    path = await club.database.write(browsers.issue_link, account.id)
    return page(request, "link_made.html", account=account, path=path)


@router.get("/me/link")
async def link_is_not_kept() -> Response:
    return redirect("/me")


@router.get("/link/{secret}")
async def offer_link(request: Request, secret: str, club: Club) -> Response:
    """Changes nothing: messengers open links to preview them."""
    owner = await club.database.read(browsers.owner_of_link, secret)
    return page(request, "link_opened.html", name=owner.name)


@router.post("/link/{secret}")
async def accept_link(secret: str, club: Club, cookie: Cookie) -> Response:
    await club.database.write(browsers.follow_link, cookie, secret)
    return redirect("/me")


@router.get("/me/records")
async def download_records(request: Request, club: Club, me: Visitor) -> Response:
    if me is None:
        return redirect("/me")
    club.limits.spend(DOWNLOADS, address_of(request))
    zipped = await club.database.read(zipped_records, me.id, language_of(request))
    return attachment("king-records.zip", zipped)


@router.post("/me/delete")
async def delete_member(request: Request, club: Club, account: Held) -> Response:
    club.limits.spend(DOWNLOADS, address_of(request))
    await _leave_tables(club, Person(account.id, account.name))
    table_ids = await club.database.read(leaving.tables_that_know, account.id)
    await club.database.write(leaving.delete_member, account, table_ids)
    for table_id in table_ids:
        await club.hall.reread(table_id)
    return redirect("/me?done=deleted")


async def _leave_tables(club: Club, person: Person) -> None:
    """So that friends are not left waiting for somebody who will never come back."""
    for listed in await club.database.read(log.unfinished_of, person.id, [KingTable.kind]):
        try:
            async with club.hall.visit(listed.id) as table:
                await table.command(person, {"type": "leave"})
        except Unavailable:
            raise
        except Refusal:
            pass  # the game has ended meanwhile


def _own_page(request: Request, household: list[Account], **more: Any) -> Response:
    blank_form: dict[str, Any] = {"complaint": None, "typed": "", "back": "/me"}
    return page(request, "me.html", household=household, **blank_form | more)
