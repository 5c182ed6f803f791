"""Runs the application on a port."""

import errno
import socket

import uvicorn

from kingclub.refusal import Refusal
from kingclub.storage.database import Database
from kingclub.web.app import create_app
from kingclub.web.limits import MAX_MESSAGE_BYTES
from kingclub.web.settings import Settings


def listen(host: str, port: int) -> socket.socket:
    """Bound before anything else starts, so that a busy port gets a plain message."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise Refusal("site.port_busy", port=port) from error
        raise Refusal("site.cannot_listen", host=host, port=port, cause=error.strerror) from error


def build_server(database: Database, settings: Settings) -> uvicorn.Server:
    config = uvicorn.Config(
        create_app(database, settings),
        ws="websockets-sansio",
        ws_max_size=MAX_MESSAGE_BYTES,
        ws_per_message_deflate=False,  # it costs far more memory than a table does
        log_config=None,
        access_log=False,
        server_header=False,
        timeout_graceful_shutdown=5,
    )
    return uvicorn.Server(config)
