"""Putting the site into a folder, and never over anything but an earlier one."""

import json
from pathlib import Path

from kingclub.pocket.build.sources import Files
from kingclub.refusal import Refusal

MARK = "pocket-site.json"
"""Lists the files that a build wrote. Others, such as `.git` or `CNAME`, are left alone."""
_FORMAT = "king-pocket-site/1"


def earlier_files(folder: Path) -> list[str]:
    """Those of the pocket site in the folder. Refuses a folder that holds anything else."""
    if not folder.exists() or (folder.is_dir() and not any(folder.iterdir())):
        return []
    try:
        match json.loads((folder / MARK).read_bytes()):
            case {"format": str(name), "files": list(files)} if name == _FORMAT:
                inside = folder.resolve()
                if all(inside in (folder / file).resolve().parents for file in files):
                    return files
    except (OSError, ValueError, TypeError):
        pass  # no mark, or not one of ours
    raise Refusal("pocket.build.not_a_site", folder=folder)


def write_site(folder: Path, files: Files) -> None:
    earlier = earlier_files(folder)
    folder.mkdir(parents=True, exist_ok=True)
    # Marked first, so that a build which is cut off can be run again.
    _mark(folder, sorted({*earlier, *files}))
    # The service worker comes last: it is what tells phones that there is a new version.
    for name in sorted(files, key=lambda name: name == "sw.js"):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(files[name])
    for name in {*earlier} - {*files}:
        _remove(folder, Path(name))
    _mark(folder, sorted(files))


def _mark(folder: Path, files: list[str]) -> None:
    (folder / MARK).write_text(json.dumps({"format": _FORMAT, "files": files}), encoding="ascii")


def _remove(folder: Path, file: Path) -> None:
    (folder / file).unlink(missing_ok=True)
    for parent in file.parents[:-1]:
        if (folder / parent).is_dir() and not any((folder / parent).iterdir()):
            (folder / parent).rmdir()
