"""Changes of membership that reach into the tables: a name, a private link, and deletion."""

from collections.abc import Collection
from contextlib import suppress

from sqlalchemy import Connection

from kingclub.club import browsers, deletion, guests
from kingclub.club.accounts import Account
from kingclub.hosting import Person
from kingclub.play.table import KingTable
from kingclub.refusal import Refusal
from kingclub.storage.failures import Unavailable
from kingclub.tables import log, rewriting
from kingclub.tables.damage import DamagedTable
from kingclub.tables.registry import NoSuchTable
from kingclub.web.services import Services


async def sign_in_guest(services: Services, secret: str, link: str, guest: Person) -> None:
    """Follows a private link, and gives the guest's tables to the link's owner."""
    table_ids = await services.database.read(rewriting.tables_that_know, guest.id)
    write = services.database.write
    member, moved = await write(_follow_with_tables, secret, link, guest, table_ids)
    for table_id in moved:
        await services.tables.reload(table_id)
    await name_seats(services, member)


async def name_seats(services: Services, member: Person) -> None:
    """In the unfinished games that the member began as a guest."""
    for listed in await services.database.read(log.unfinished_of, member.id):
        if member.name and None in listed.summary.get("names", ()):
            with suppress(NoSuchTable, DamagedTable):
                await services.tables.name_host(listed.id, member.id, member.name)


def _follow_with_tables(
    db: Connection, secret: str, link: str, guest: Person, table_ids: Collection[str]
) -> tuple[Person, list[str]]:
    member = browsers.follow_link(db, secret, link)
    # At a table that knows them both, one person would end up in two seats.
    moved = rewriting.tables_without(db, member.id, table_ids)
    rewriting.replace_person(db, moved, guest.id, member.id)
    guests.hand_over(db, guest.id, member.id)
    return member, moved


async def delete_member(services: Services, account: Account) -> None:
    """The account goes last, so that a deletion which is cut short can be asked for again."""
    services.tables.disconnect(account.id)
    await _leave_games(services, account.person)
    for table_id in await services.database.read(rewriting.tables_that_know, account.id):
        with suppress(NoSuchTable):
            await services.tables.erase(table_id, account.person)
    await services.database.write(deletion.delete_member, account)
    await services.tables.check_sessions(account.id)


async def _leave_games(services: Services, person: Person) -> None:
    """So that friends are not left waiting for somebody who will never come back."""
    for listed in await services.database.read(log.unfinished_of, person.id, [KingTable.kind]):
        try:
            async with services.tables.use(listed.id) as table:
                await table.command(person, {"type": "leave"})
        except Unavailable:
            raise
        except Refusal:
            pass  # the game has ended meanwhile, or its table is damaged
