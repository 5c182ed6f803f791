"""`king backup`: copy a club, even while it is being played in."""

from pathlib import Path
from typing import Annotated

import typer

from kingclub.cli.data import DatabaseUrl, DataFolder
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
    from kingclub.storage.sqlite import FILE_NAME

    with plain_refusals():
        if database_url:
            raise Refusal("storage.use_pg_dump")
        back_up(data or default_folder(), file)
    console.print(
        f"The club is copied to {file}. To restore it, put it in an empty folder as {FILE_NAME}.",
        soft_wrap=True,
    )
