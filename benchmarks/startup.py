"""How soon `king serve` shows its front page, and how much memory it holds once the bots are warm.

The first start has an empty club and, on Linux, an empty cache for the compiled bots. Python's
own bytecode is in place, as pip leaves it.
"""

import http.client
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import psutil

_LATER_STARTS = 5
_LONGEST_WARMING_SECONDS = 300


class Started(NamedTuple):
    process: psutil.Process
    address: str
    seconds: float
    """Until the front page had arrived."""
    cpu_seconds: float


@contextmanager
def serving(folder: Path) -> Iterator[Started]:
    command = [sys.executable, "-m", "kingclub", "serve", "--no-browser", "--port", "0"]
    environment = {name: value for name, value in os.environ.items() if "KING_" not in name}
    environment |= {"KING_DATA": str(folder / "club"), "XDG_CACHE_HOME": str(folder / "cache")}
    began = time.perf_counter()
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout is not None
            address = server.stdout.readline().partition("http://")[2].split()[0]
            with closing(http.client.HTTPConnection(address, timeout=60)) as browser:
                browser.request("GET", "/")
                page = browser.getresponse()
                assert page.status == 200 and page.read()
            process = psutil.Process(server.pid)
            seconds = time.perf_counter() - began
            yield Started(process, address, seconds, sum(process.cpu_times()[:2]))
        finally:
            server.terminate()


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


def main() -> None:
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    loading = "import kingclub.cli, kingclub.web.server, alembic.command"
    subprocess.run([sys.executable, "-c", loading], check=True)
    with tempfile.TemporaryDirectory(prefix="king-startup-") as name:
        with serving(Path(name)) as (server, _, seconds, cpu):
            print(f"First start: front page in {seconds:.2f} s ({cpu:.2f} s of CPU); target 1.5 s")
            warm, peak = _megabytes_when_warm(server)
            print(f"Memory with bots warm: {warm:.0f} MB; target 400 MB")
            print(f"Peak while they were compiled, with the compiler's process: {peak:.0f} MB")
        starts = []
        for _ in range(_LATER_STARTS):
            with serving(Path(name)) as later:
                starts.append((later.seconds, later.cpu_seconds))
        seconds, cpu = map(statistics.median, zip(*starts, strict=True))
        print(f"Later starts, median of {len(starts)}: {seconds:.2f} s ({cpu:.2f} s of CPU)")


if __name__ == "__main__":
    main()
