"""How soon `king serve` shows its front page, and how much memory it holds once the bots are warm.

A first start has an empty club and an empty cache for the compiled bots. Python's
own bytecode is in place, as pip leaves it. Starts take turns with release 1.0's.
"""

import os
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress

import psutil

from benchmarks.release import install_release
from benchmarks.serving import serving

Variables = dict[str, str]

_PAIRS = 41
_LONGEST_WARMING_SECONDS = 300


def _megabytes_when_warm(server: psutil.Process) -> tuple[float, float]:
    """Waits until it has no compiling child and is idle. Also the peak, children included."""
    peak, quiet_checks = 0, 0
    for _ in range(2 * _LONGEST_WARMING_SECONDS):
        is_busy = server.cpu_percent(interval=0.5) > 3 or server.children()
        with suppress(psutil.NoSuchProcess):
            peak = max(peak, sum(each.memory_info().rss for each in (server, *server.children())))
        quiet_checks = 0 if is_busy else quiet_checks + 1
        if quiet_checks == 3:
            return server.memory_info().rss / 1e6, peak / 1e6
    raise SystemExit("The bots never became warm.")


def _memory(name: str, place: Variables) -> None:
    with serving(**place) as first:
        warm, peak = _megabytes_when_warm(first.process)
    print(f"{name}: {warm:.0f} MB with bots warm, {peak:.0f} MB while they were compiled")


def _start_seconds(place: Variables) -> float:
    with serving(**place) as server:
        return server.seconds


def _first_start_seconds(place: Variables) -> float:
    with tempfile.TemporaryDirectory(prefix="king-first-") as folder:
        return _start_seconds(place | _folders(folder))


def _folders(folder: str) -> Variables:
    return {"KING_DATA": f"{folder}/club", "KING_CACHE": f"{folder}/cache"}


def _compare(kind: str, timed: Callable[[Variables], float], places: dict[str, Variables]) -> None:
    pairs = [[timed(place) for place in places.values()] for _ in range(_PAIRS)]
    for name, times in zip(places, zip(*pairs, strict=True), strict=True):
        print(f"{name}: {kind} {statistics.median(times):.2f} s, median of {len(times)}")
    print(f"Median ratio of a pair: {statistics.median(today / then for today, then in pairs):.2f}")


def main() -> None:
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    loading = "import kingclub.cli, kingclub.web.server, alembic.command"
    subprocess.run([sys.executable, "-c", loading], check=True)
    with tempfile.TemporaryDirectory(prefix="king-startup-") as folder:
        install_release(f"{folder}/release")
        places = {"Today": {}, "Release 1.0": {"PYTHONPATH": f"{folder}/release"}}
        for name, place in places.items():
            place |= _folders(f"{folder}/{name}")
            _memory(name, place)
        _compare("first starts", _first_start_seconds, places)
        _compare("later starts", _start_seconds, places)


if __name__ == "__main__":
    main()
