"""A throwaway PostgreSQL server on loopback, for the tests and the load benchmark."""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

PASSWORD = "open-sesame"
_EMPTYING = "SET client_min_messages = error; DROP SCHEMA public CASCADE; CREATE SCHEMA public"
# PostgreSQL refuses to run as root.
_RUN_AS = "postgres" if sys.platform != "win32" and os.geteuid() == 0 else None


def find_programs() -> Path | None:
    """Debian keeps them off PATH."""
    found = max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=shutil.which("initdb"))
    return Path(found).parent if found else None


class Postgres:
    def __init__(self, programs: Path, folder: Path, durable: bool) -> None:
        self._programs, self._folder = programs, folder
        (folder / "password").write_text(PASSWORD)
        self._run("initdb", "-U", "king", "--pwfile=password", "-A", "password", "-E", "UTF8", "-N")
        # Only now, or another process has all the time of initdb to take the port.
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port: int = free.getsockname()[1]
        (folder / "data" / "postgresql.auto.conf").write_text(
            f"port = {self.port}\nlisten_addresses = '127.0.0.1'\n"
            f"unix_socket_directories = ''\nfsync = {durable}\n"
        )

    def start(self) -> None:
        self._run("pg_ctl", "start", "--wait", "--log=log")

    def crash(self) -> None:
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def url(self, name: str) -> str:
        return f"postgresql://king:{PASSWORD}@127.0.0.1:{self.port}/{name}"

    def empty_database(self) -> str:
        """Returns its URL. It is the same one each time, since a new one is hundreds of files."""
        self.execute(_EMPTYING)
        return self.url("postgres")

    def execute(self, sql: str) -> None:
        self._run("psql", "--no-psqlrc", f"--command={sql}", self.url("postgres"))

    def _run(self, program: str, *arguments: str) -> None:
        subprocess.run(
            [self._programs / program, *arguments],
            cwd=self._folder,
            env=os.environ | {"PGDATA": str(self._folder / "data"), "LC_ALL": "C"},
            user=_RUN_AS,
            stdout=subprocess.DEVNULL,
            check=True,
        )


@contextmanager
def running_postgres(programs: Path, durable: bool = False) -> Iterator[Postgres]:
    with tempfile.TemporaryDirectory(prefix="king-postgres-") as folder:
        if _RUN_AS:
            shutil.chown(folder, _RUN_AS)
        server = Postgres(programs, Path(folder), durable)
        server.start()
        try:
            yield server
        finally:
            server.crash()
