"""The app with no threads, processes or network, as Python in a browser runs it."""

import sqlite3
from contextlib import suppress

from starlette.types import ASGIApp, Receive, Scope, Send

from kingclub.bots.inline import InlineBots, LoadSearch
from kingclub.club.device_members import hold_everybody
from kingclub.storage.database import Database
from kingclub.storage.failures import Unavailable
from kingclub.storage.inline_writer import AfterCommit, InlineWriter
from kingclub.storage.migrating import migrate
from kingclub.storage.sqlite import single_connection_engine
from kingclub.web.app import create_app
from kingclub.web.browser_store import BrowserStore
from kingclub.web.club_file import SCOPE_KEY, ClubFile
from kingclub.web.routes.device import RESTARTING
from kingclub.web.services import Services
from kingclub.web.settings import Settings
from kingclub.words import pocket_wording

POCKET_SETTINGS = Settings(in_pocket=True, rate_limits=False)


def create_pocket_app(
    connection: sqlite3.Connection,
    browser_store: BrowserStore | None = None,
    *,
    secret: str | None = None,
    after_commit: AfterCommit | None = None,
    load_search: LoadSearch | None = None,
    settings: Settings = POCKET_SETTINGS,
) -> ASGIApp:
    """Creates or migrates the club in the connection. Run the app's lifespan before any request.

    The caller chooses the connection's journal mode, and closes it. `secret` is the device's
    credential in the browser store, which is given every member that it does not hold yet.
    """
    engine = single_connection_engine(connection)
    migrate(engine, "on this device")
    database = Database(engine, InlineWriter(engine, after_commit))
    if secret:
        # A device with no room left must still open, if only to save its club to a file.
        with suppress(Unavailable):
            database.write_now(hold_everybody, secret)
    app = create_app(Services(database, settings, InlineBots(load_search)), browser_store)
    club_file = ClubFile(connection, after_commit)

    async def on_this_device(scope: Scope, receive: Receive, send: Send) -> None:
        scope[SCOPE_KEY] = club_file
        if club_file.is_replaced and scope["type"] == "http":
            scope.update(method="GET", path=scope.get("root_path", "") + RESTARTING)
        with pocket_wording():
            await app(scope, receive, send)

    return on_this_device
