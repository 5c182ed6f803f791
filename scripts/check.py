"""Runs every check: linters, type checkers and tests. Arguments go to pytest."""

import os
import shutil
import subprocess
import sys

from environment import LOCK, ROOT, prepare, program

_MOST_WORKERS = 8
_FILL_THE_CACHES = """
from kingclub.bots.search.warmup import warm_up
from kingclub.pocket.build.site import site_files
warm_up()
site_files()
"""


def browser_code_checks() -> list[list[str]]:
    if npm := shutil.which("npm"):
        return [[npm, "ci", "--silent"], [npm, "run", "--silent", "lint"]]
    if os.environ.get("KING_REQUIRE_ALL"):
        sys.exit("Node is missing, and KING_REQUIRE_ALL is set.")
    print("NOT CHECKED: Node is missing, so ESLint, Prettier and tsc are skipped.", flush=True)
    return []


def failures(checks: list[list[str]]) -> list[str]:
    return [" ".join(check) for check in checks if subprocess.call(check, cwd=ROOT)]


def main() -> int:
    prepare("check", "--requirement", str(LOCK))
    # One more than there are cores, since tests in a browser also wait for its frames.
    workers = str(min((os.cpu_count() or 1) + 1, _MOST_WORKERS))
    # Many tests start the command, which would otherwise be compiled every time.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    ruff = str(program("ruff"))
    python = str(program("python"))
    checks = [
        [ruff, "check"],
        [ruff, "format", "--check"],
        [str(program("mypy"))],
        [str(program("lint-imports"))],
        *browser_code_checks(),
    ]
    # Beside the linters, or every worker would do it for itself. The tests report any failure.
    with subprocess.Popen([python, "-c", _FILL_THE_CACHES], stderr=subprocess.DEVNULL):
        failed = failures(checks)
    failed += failures([[python, "-m", "pytest", "-q", "-n", workers, *sys.argv[1:]]])
    for check in failed:
        print(f"FAILED: {check}")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
