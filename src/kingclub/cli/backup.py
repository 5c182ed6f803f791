"""`king backup` and `king restore`: copy a club, even while it is played in, and put it back."""

from pathlib import Path
from typing import Annotated

import typer

from kingclub.cli.data import DatabaseUrl, DataFolder, new_club_notice
from kingclub.cli.output import console, plain_refusals
from kingclub.refusal import Refusal


def backup(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="The new file to write.", readable=False)
    ],
    data: DataFolder = None,
    database_url: DatabaseUrl = None,
) -> None:
    """Copy the club's SQLite database to one file. The server may keep running."""
    from kingclub.storage.backup import back_up
    from kingclub.storage.folder import default_folder

    with plain_refusals():
        if database_url:
            raise Refusal("storage.use_pg_dump")
        back_up(data or default_folder(), file)
    console.print(f"The club is copied to {file}. king restore puts it back.", soft_wrap=True)


def restore(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="A file made by king backup.", readable=False)
    ],
    data: DataFolder = None,
    database_url: DatabaseUrl = None,
) -> None:
    """Put a backup in place of a stopped SQLite club, and keep what it replaces."""
    from kingclub.storage import backup
    from kingclub.storage.folder import default_folder

    folder = (data or default_folder()).absolute()
    with plain_refusals():
        if database_url:
            raise Refusal("storage.use_pg_restore")
        kept = backup.restore(file, folder)
    console.print(f"The club is restored from {file}.", soft_wrap=True)
    console.print(
        f"What it replaced is kept in {kept}" if kept else new_club_notice(folder), soft_wrap=True
    )
