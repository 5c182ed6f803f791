"""The app with no threads, processes or network, as Python in a browser runs it."""

import sqlite3

from starlette.types import ASGIApp

from kingclub.bots.inline import InlineBots, LoadSearch
from kingclub.storage.database import Database
from kingclub.storage.inline_writer import AfterCommit, InlineWriter
from kingclub.storage.migrating import migrate
from kingclub.storage.sqlite import single_connection_engine
from kingclub.web.app import create_app
from kingclub.web.browser_store import BrowserStore
from kingclub.web.services import Services
from kingclub.web.settings import Settings

POCKET_SETTINGS = Settings(in_pocket=True, rate_limits=False)


def create_pocket_app(
    connection: sqlite3.Connection,
    browser_store: BrowserStore | None = None,
    *,
    after_commit: AfterCommit | None = None,
    load_search: LoadSearch | None = None,
    settings: Settings = POCKET_SETTINGS,
) -> ASGIApp:
    """Creates or migrates the club in the connection. Run the app's lifespan before any request.

    The caller chooses the connection's journal mode, and closes it.
    """
    engine = single_connection_engine(connection)
    migrate(engine, "on this device")
    database = Database(engine, InlineWriter(engine, after_commit))
    return create_app(Services(database, settings, InlineBots(load_search)), browser_store)
