"""Python source as Pyodide's bytecode, so that a phone compiles nothing when it starts."""

import hashlib
import json
import tempfile
from pathlib import Path

from kingclub.pocket.build import downloads
from kingclub.pocket.build.sources import Files

_COMPILER = Path(__file__).with_name("compile.mjs")
# Alembic looks for source files, and anyio reads its own source to import lazily.
_READ_AS_SOURCE = ("kingclub/storage/migrations/", "anyio/__init__.py")


def compiled(files: Files) -> Files:
    """Each module is kept in the cache, under the digest of its path and its source."""
    runtime = downloads.pyodide()
    cache = runtime.with_name(f"bytecode-of-{runtime.name}")
    cache.mkdir(exist_ok=True)
    modules = {
        name: cache / hashlib.sha256(name.encode() + source).hexdigest()[:32]
        for name, source in files.items()
        if name.endswith(".py") and not name.startswith(_READ_AS_SOURCE)
    }
    jobs = [
        {"name": name, "source": files[name].decode(), "target": str(target)}
        for name, target in modules.items()
        if not target.exists()
    ]
    if jobs:
        with tempfile.TemporaryDirectory() as folder:
            (listed := Path(folder) / "jobs.json").write_text(json.dumps(jobs), encoding="ascii")
            command = [downloads.program("node"), str(_COMPILER), str(runtime), str(listed)]
            downloads.run(command, "pocket.build.node_failed", Path(folder))
    data = {name: content for name, content in files.items() if name not in modules}
    return data | {f"{name}c": target.read_bytes() for name, target in modules.items()}
