"""The servers that can be measured."""

import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import NamedTuple

from tests.support.postgres import find_programs, running_postgres

Command = list[str | Path]

_KING: Command = [sys.executable, Path(__file__).with_name("king_server.py")]
_BOARDGAME: Command = ["node", Path(__file__).with_name("boardgame-server.js")]


class Server(NamedTuple):
    name: str
    protocol: str
    prepared: Callable[[], AbstractContextManager[Command]]
    """Makes an empty store, and gives the command that serves it."""


@contextmanager
def _with_folder(command: Command) -> Iterator[Command]:
    with tempfile.TemporaryDirectory(prefix="king-load-") as folder:
        yield [*command, folder]


@contextmanager
def _on_postgres() -> Iterator[Command]:
    if not (programs := find_programs()):
        raise SystemExit("PostgreSQL is not installed; leave it out with --servers")
    with running_postgres(programs, durable=True) as postgres, _with_folder(_KING) as command:
        yield [*command, "--database", postgres.empty_database()]


SERVERS = {
    "sqlite": Server("King Club on SQLite", "king", lambda: _with_folder(_KING)),
    "postgres": Server("King Club on PostgreSQL", "king", _on_postgres),
    "boardgame": Server("boardgame.io in memory", "boardgame", lambda: nullcontext(_BOARDGAME)),
    "boardgame-files": Server(
        "boardgame.io on files", "boardgame", lambda: _with_folder(_BOARDGAME)
    ),
}
