"""A club in PostgreSQL, which several servers can share."""

from importlib.util import find_spec
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from kingclub.refusal import Refusal
from kingclub.storage.failures import cause_of

_SCHEMES = ("postgresql", "postgres", "postgresql+psycopg")
_ENCODINGS = ("UTF8", "SQL_ASCII")
"""Those that can hold any name. The second stores bytes as they come."""
_WRITE_LOCK = int.from_bytes(b"kingclub")
# Left to itself, libpq waits for hours on a server that has vanished. The URL may override these.
_CONNECTION_DEFAULTS = {
    "connect_timeout": "5",
    "keepalives_idle": "5",
    "keepalives_interval": "2",
    "keepalives_count": "3",
    "tcp_user_timeout": "10000",
    "target_session_attrs": "read-write",  # of several hosts, not a standby
    "client_encoding": "utf8",
    "application_name": "kingclub",
}
# Writers take turns, as in SQLite, so a query that reads and then writes is safe on both. A node
# that freezes in its turn is cut off, and a server set to skip the sync at commit is overruled.
_BEGIN_WRITING = f"""
    SET TRANSACTION ISOLATION LEVEL READ COMMITTED;
    SET LOCAL idle_in_transaction_session_timeout = '15s';
    SET LOCAL lock_timeout = '30s';
    SELECT set_config('synchronous_commit', 'on', true)
        WHERE current_setting('synchronous_commit') = 'off';
    SELECT pg_advisory_xact_lock({_WRITE_LOCK})
"""


def postgres_engine(address: str) -> Engine:
    url = _parsed(address)
    if not find_spec("psycopg"):
        raise Refusal("storage.no_driver")
    try:
        engine = create_engine(
            url, isolation_level="REPEATABLE READ", pool_pre_ping=True, hide_parameters=True
        )
        with engine.connect() as connection:
            encoding = connection.exec_driver_sql("SHOW server_encoding").scalar()
    except (ArgumentError, ValueError):
        raise Refusal("storage.bad_url") from None
    except (DBAPIError, ImportError) as error:
        raise Refusal(
            "storage.unreachable", location=printable_url(url), cause=cause_of(error)
        ) from None
    if encoding not in _ENCODINGS:
        engine.dispose()
        raise Refusal("storage.encoding", location=printable_url(url), encoding=encoding)
    event.listen(engine, "begin", _begin)
    return engine


def printable_url(url: URL) -> str:
    """For messages: without the password, and without the query, which may hold one."""
    bare = URL.create("postgresql", url.username, None, url.host, url.port, url.database)
    return bare.render_as_string()


def _parsed(address: str) -> URL:
    # After an unescaped @, the rest of a password would be taken for the host, and printed.
    if address.partition("://")[0] not in _SCHEMES or address.count("@") > 1:
        raise Refusal("storage.bad_url")
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        raise Refusal("storage.bad_url") from None
    query: dict[str, Any] = {**_CONNECTION_DEFAULTS, **url.query}
    return url.set(drivername="postgresql+psycopg", query=query)


def _begin(connection: Connection) -> None:
    if connection.get_execution_options().get("writing"):
        connection.exec_driver_sql(_BEGIN_WRITING)
