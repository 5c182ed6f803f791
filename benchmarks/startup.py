"""How soon `king serve` shows its front page, and how much memory it holds once the bots are warm.

The first start has an empty club and an empty cache for the compiled bots. Python's
own bytecode is in place, as pip leaves it.
"""

import os
import statistics
import subprocess
import sys
import tempfile
from contextlib import suppress

import psutil
from serving import serving

_LATER_STARTS = 5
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


def main() -> None:
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    loading = "import kingclub.cli, kingclub.web.server, alembic.command"
    subprocess.run([sys.executable, "-c", loading], check=True)
    with tempfile.TemporaryDirectory(prefix="king-startup-") as folder:
        place = {"KING_DATA": f"{folder}/club", "KING_CACHE": f"{folder}/cache"}
        with serving(**place) as first:
            print(f"First start: {first.seconds:.2f} s ({first.cpu:.2f} s of CPU); target 1.5 s")
            warm, peak = _megabytes_when_warm(first.process)
            print(f"Memory with bots warm: {warm:.0f} MB; target 400 MB")
            print(f"Peak while they were compiled, with the compiler's process: {peak:.0f} MB")
        starts = []
        for _ in range(_LATER_STARTS):
            with serving(**place) as later:
                starts.append((later.seconds, later.cpu))
        seconds, cpu = map(statistics.median, zip(*starts, strict=True))
        print(f"Later starts, median of {len(starts)}: {seconds:.2f} s ({cpu:.2f} s of CPU)")


if __name__ == "__main__":
    main()
