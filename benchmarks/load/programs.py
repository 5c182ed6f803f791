"""The processes of a load run: one server, and one program that plays every seat."""

import json
import os
import subprocess
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import psutil

_HERE = Path(__file__).parent
_PATIENCE_SECONDS = 300


class Program:
    """Takes lines on its standard input, and answers in lines."""

    def __init__(self, *command: str | Path) -> None:
        self._child = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"NODE_ENV": "production"},
            text=True,
        )
        self._process = psutil.Process(self._child.pid)

    def tell(self, **order: Any) -> None:
        print(json.dumps(order), file=self._child.stdin, flush=True)

    def answer(self) -> Any:
        assert self._child.stdout is not None
        watchdog = threading.Timer(_PATIENCE_SECONDS, self.kill)
        watchdog.start()
        try:
            line = self._child.stdout.readline()
        finally:
            watchdog.cancel()
        if not line:
            raise SystemExit(f"{self._child.args!r} failed or hung")
        return json.loads(line)

    def ask(self, **order: Any) -> Any:
        self.tell(**order)
        return self.answer()

    @property
    def cpu_seconds(self) -> float:
        times = self._process.cpu_times()
        return times.user + times.system

    @property
    def main_thread_seconds(self) -> float:
        """Both servers have one event loop, so with cores to spare this is what limits them."""
        main = min(self._process.threads())
        return main.user_time + main.system_time

    @property
    def kilobytes(self) -> float:
        return self._process.memory_info().rss / 1000

    def kill(self) -> None:
        self._child.kill()
        self._child.wait()


@contextmanager
def started(*command: str | Path) -> Iterator[Program]:
    program = Program(*command)
    try:
        yield program
    finally:
        program.kill()


def players_command() -> list[str | Path]:
    if not (_HERE / "node_modules").exists():
        raise SystemExit("First run: npm ci --prefix benchmarks/load")
    return ["node", _HERE / "players.js"]
