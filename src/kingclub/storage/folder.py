"""The folder of a SQLite club: where it is, and the lock that its one server holds."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from platformdirs import user_data_path

from kingclub.refusal import Refusal
from kingclub.storage.drafts import draft_beside
from kingclub.storage.sqlite_files import FILE_NAME


def default_folder() -> Path:
    usual = user_data_path("kingclub", appauthor=False)
    if sys.platform == "win32":
        is_store_python = "windowsapps" in sys.base_prefix.lower()
        if _holds_club(home_folder()) or (is_store_python and not _holds_club(usual)):
            return home_folder()
    return usual


def home_folder() -> Path:
    """For Microsoft Store Python, whose files under AppData go when it is uninstalled."""
    return Path.home() / ".kingclub"


def belongs_to_store_python(folder: Path) -> bool:
    """Whether Windows has redirected the folder into that Python's own package."""
    parts = (folder / FILE_NAME).resolve().parts
    return "LocalCache" in parts and any("PythonSoftwareFoundation" in part for part in parts)


def make_folder(folder: Path) -> None:
    """Refuses one that cannot be written to."""
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with draft_beside(folder / FILE_NAME):
            pass
    except OSError as error:
        raise Refusal("storage.unwritable", location=folder, cause=error.strerror) from error


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Makes the folder if need be. The system drops the lock however the process ends."""
    make_folder(folder)
    try:
        descriptor = _lock(folder)
    except BlockingIOError as error:
        raise Refusal("storage.in_use", location=folder) from error
    except OSError as error:
        raise Refusal("storage.cannot_lock", location=folder, cause=error.strerror) from error
    try:
        yield
    finally:
        os.close(descriptor)


def _holds_club(folder: Path) -> bool:
    return (folder / FILE_NAME).exists()


if sys.platform == "win32":
    import msvcrt

    def _lock(folder: Path) -> int:
        descriptor = os.open(folder / "server.lock", os.O_CREAT | os.O_RDWR | os.O_TEMPORARY)
        try:
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        except OSError as error:
            os.close(descriptor)
            raise BlockingIOError from error
        return descriptor

else:
    import fcntl

    def _lock(folder: Path) -> int:
        """On the folder itself, so that there is no file to delete by mistake."""
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except OSError:
            os.close(descriptor)
            raise
        return descriptor
