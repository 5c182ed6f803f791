"""The checkout's own virtual environment, made with nothing but Python."""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
LOCK = ROOT / "requirements.lock"
_FOLDER = ROOT / ".venv"
_OLDEST_PYTHON = (3, 11)


def program(name: str) -> Path:
    return _FOLDER / ("Scripts" if os.name == "nt" else "bin") / name


def prepare(purpose: str, *requirements: str) -> None:
    """Installs the project, unless that was done for this purpose since it last changed."""
    if sys.version_info < _OLDEST_PYTHON:
        sys.exit("The King Club needs Python 3.11 or newer.")
    described = LOCK.read_bytes() + (ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)
    stamp = _FOLDER / f"{purpose}-{hashlib.sha256(described).hexdigest()[:16]}.done"
    if stamp.exists():
        return
    print("Installing into .venv. This takes a minute, and only the first time.", flush=True)
    try:
        venv.create(_FOLDER, with_pip=True)
    except (subprocess.CalledProcessError, SystemExit):
        sys.exit("This Python has no venv module. On Debian and Ubuntu, install python3-venv.")
    install = ["-m", "pip", "install", "--quiet", *requirements, "--editable", str(ROOT)]
    if subprocess.call([str(program("python")), *install]):
        sys.exit("The installation failed; pip's message is above.")
    stamp.touch()
