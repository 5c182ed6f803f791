"""Where a command finds the club."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from kingclub.cli.output import plain_refusals

if TYPE_CHECKING:
    from kingclub.storage.database import Database

DataFolder = Annotated[
    Path | None,
    typer.Option(
        "--data",
        metavar="DIR",
        envvar="KING_DATA",
        help="The club's folder.",
        show_default="your user data folder",
        readable=False,
    ),
]
DatabaseUrl = Annotated[
    str | None,
    typer.Option(
        "--database",
        metavar="URL",
        envvar="KING_DATABASE",
        help="A postgresql:// address, to keep the club there instead of in its folder.",
    ),
]


@contextmanager
def opened_club(data: Path | None, url: str | None = None) -> Iterator["Database"]:
    from kingclub.storage.connect import open_database

    with plain_refusals(), closing(open_database(data, url)) as database:
        yield database
