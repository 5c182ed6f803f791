"""Writing a file so that it appears whole or not at all."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


@contextmanager
def draft_beside(target: Path, mode: int = 0o600) -> Iterator[Path]:
    """A new, empty file. It is removed at the end, unless it has been published."""
    # Not tempfile, which on Windows retries almost for ever in a folder that it may not write to.
    draft = target.parent / f".king-draft-{secrets.token_hex(4)}"
    draft.touch(mode, exist_ok=False)
    try:
        yield draft
    finally:
        with suppress(OSError):
            draft.unlink()


def publish(draft: Path, target: Path) -> None:
    sync(draft)
    draft.replace(target)
    sync_folder(target.parent)


def sync(file: Path) -> None:
    with file.open("rb+") as opened:
        os.fsync(opened.fileno())


def sync_folder(folder: Path) -> None:
    with suppress(OSError):  # Windows and some file systems cannot
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
