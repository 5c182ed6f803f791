"""`king club invite`, `invitations` and `withdraw`: who may come into a closed club."""

from datetime import datetime
from typing import TYPE_CHECKING, Annotated

import typer
from rich import box
from rich.table import Table

from kingclub.cli.data import LOCAL_ADDRESS, ClubAddress, DatabaseUrl, DataFolder, existing_club
from kingclub.cli.output import JsonFlag, console, errors, plain_refusals, print_json

if TYPE_CHECKING:
    from sqlalchemy import Connection

    from kingclub.club.invitations import NewInvitation


def invite(
    note: Annotated[
        str, typer.Argument(metavar="[NOTE]", help="Whom it is for. Only you see this.")
    ] = "",
    people: Annotated[int, typer.Option(metavar="N", help="How many may come in by it.")] = 1,
    days: Annotated[int, typer.Option(metavar="N", help="How long it lasts.")] = 7,
    data: DataFolder = None,
    database_url: DatabaseUrl = None,
    public_url: ClubAddress = LOCAL_ADDRESS,
) -> None:
    """Print a new invitation to a closed club."""
    from kingclub.web.addresses import checked_public_url

    with plain_refusals():
        address = checked_public_url(public_url)
        with existing_club(data, database_url) as database:
            made = database.write_now(_make, note, people, days)
    print(address + made.path, flush=True)
    errors.print(
        f"It lets {'one person' if people == 1 else f'{people} people'} in, until "
        f"{_moment(made.expires_at)}. To take it back: king club withdraw {made.id}"
    )
    if address == LOCAL_ADDRESS:
        errors.print("That address works only on this computer. Give another with --public-url.")


def invitations(
    data: DataFolder = None, database_url: DatabaseUrl = None, as_json: JsonFlag = False
) -> None:
    """List the invitations that still work. Their links are not kept."""
    from kingclub.club.invitations import list_invitations

    with plain_refusals(), existing_club(data, database_url) as database:
        rows = database.read_now(list_invitations)
    if as_json:
        return print_json([row._asdict() for row in rows])
    if not rows:
        return console.print("There are no invitations. Make one with: king club invite")
    table = Table(box=box.SIMPLE_HEAD)
    for title in ("Id", "For", "Places", "Until", "Came in"):
        table.add_column(title, justify="right" if title == "Places" else "left", overflow="fold")
    for row in rows:
        note = f"the tables of {row.inviter}" if row.inviter else row.note
        cells = (row.id, note, str(row.places_left), _moment(row.expires_at), ", ".join(row.joined))
        table.add_row(*cells)
    return console.print(table)


def withdraw(
    invitation: Annotated[
        str | None, typer.Argument(metavar="[ID]", help="An invitation's id, or its link.")
    ] = None,
    every: Annotated[bool, typer.Option("--all", help="Withdraw every invitation.")] = False,
    data: DataFolder = None,
    database_url: DatabaseUrl = None,
) -> None:
    """Stop an invitation from working. Whoever has come in by it stays."""
    if every == (invitation is not None):
        raise typer.BadParameter("give either an id from king club invitations, or --all")
    with plain_refusals(), existing_club(data, database_url) as database:
        count = database.write_now(_withdraw, invitation)
    console.print(f"Invitations withdrawn: {count}." if every else "The invitation is withdrawn.")


def _make(db: "Connection", note: str, people: int, days: int) -> "NewInvitation":
    from kingclub.club import host_log
    from kingclub.club.invitations import make_invitation

    made = make_invitation(db, note, people, days)
    host_log.note(db, "invited", "command", count=people)
    return made


def _withdraw(db: "Connection", invitation: str | None) -> int:
    """None stands for all of them. Returns how many went."""
    from kingclub.club import host_log
    from kingclub.club.invitations import withdraw_all, withdraw_invitation

    if invitation is not None:
        withdraw_invitation(db, invitation)
        host_log.note(db, "withdrew", "command")
        return 1
    if count := withdraw_all(db):
        host_log.note(db, "withdrew_all", "command")
    return count


def _moment(at: float) -> str:
    return f"{datetime.fromtimestamp(at):%Y-%m-%d %H:%M}"
