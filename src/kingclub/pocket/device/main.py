"""Opens the club on this device. `worker/python.js` calls `start`."""

import gc
import json
import sqlite3
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from kingclub.pocket.device.bridge import Bridge
from kingclub.storage.sqlite_files import FILE_NAME
from kingclub.web.device_store import DeviceStore
from kingclub.web.pocket import create_pocket_app

_FOLDER = Path("/device")
"""`worker/storage.js` keeps its files in the browser's private file system."""
_VALUES = _FOLDER / "browser.json"
_VALUES_BYTES = 2048
_PRAGMAS = (
    # Without shared memory, SQLite allows a write-ahead log only under an exclusive lock.
    "locking_mode=EXCLUSIVE",
    "journal_mode=WAL",
    "wal_autocheckpoint=250",
)


async def start(
    prefix: str,
    languages: Any,
    flush: Callable[[], None],
    unpack_search: Callable[[], Awaitable[None]],
) -> Bridge:
    async def make_durable() -> None:
        flush()

    async def persist(values: Mapping[str, str]) -> None:
        # Always the same length and written in place, so that no crash can leave the file empty.
        with _VALUES.open("r+b") as file:
            file.write(json.dumps(dict(values)).encode().ljust(_VALUES_BYTES))
        flush()

    async def load_search() -> None:
        await unpack_search()
        from kingclub.bots.kernel.wasm import load_kernel
        from kingclub.bots.search.backend import install_kernel

        install_kernel(load_kernel())

    connection = sqlite3.connect(_FOLDER / FILE_NAME)
    for pragma in _PRAGMAS:
        connection.execute(f"PRAGMA {pragma}")
    store = DeviceStore(_stored_values(), list(languages), persist)
    app = create_pocket_app(connection, store, after_commit=make_durable, load_search=load_search)
    bridge = Bridge(app, prefix)
    await bridge.start()
    gc.freeze()
    gc.enable()
    return bridge


def _stored_values() -> dict[str, str]:
    with suppress(ValueError):  # a new device's file is empty
        values: dict[str, str] = json.loads(_VALUES.read_bytes())
        return values
    return {}
