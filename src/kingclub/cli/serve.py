"""`king serve`: run the club."""

import logging
import threading
import webbrowser
from typing import Annotated

import typer

from kingclub.cli.data import DataFolder, opened_club
from kingclub.cli.output import console, plain_refusals

_LOOPBACK_NAMES = frozenset({"127.0.0.1", "localhost", "::1"})


def serve(
    host: Annotated[
        str, typer.Option(help="The address to listen on; 0.0.0.0 lets others join.")
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="The port; 0 for any.")] = 1993,
    data: DataFolder = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Open no browser.")] = False,
) -> None:
    """Run the club's server."""
    from kingclub.web.server import build_server, listen
    from kingclub.web.settings import Settings

    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    with plain_refusals(), listen(host, port) as listener, opened_club(data) as database:
        address = f"http://{host}:{listener.getsockname()[1]}"
        settings = Settings(allowed_hosts=_LOOPBACK_NAMES if host in _LOOPBACK_NAMES else None)
        server = build_server(database, settings)
        console.print(f"The King Club is open at {address} (Ctrl+C closes it)", soft_wrap=True)
        if not no_browser:
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        server.run([listener])
