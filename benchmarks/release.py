"""Release 1.0, installed from git to be measured beside today's code."""

import subprocess
import sys
from pathlib import Path

_COMMIT = "ec80a7f"
_ROOT = Path(__file__).resolve().parents[1]


def install_release(folder: str) -> None:
    """A process runs it when `PYTHONPATH` names the folder."""
    source = f"git+{_ROOT.as_uri()}@{_COMMIT}"
    options = "--quiet", "--no-deps", "--target", folder
    subprocess.run([sys.executable, "-m", "pip", "install", *options, source], check=True)


def released_file(path: str) -> bytes:
    return subprocess.check_output(["git", "show", f"{_COMMIT}:{path}"], cwd=_ROOT)
