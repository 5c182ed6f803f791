"""Opens the club on this device. `worker/python.js` calls `start`."""

import gc
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any

from kingclub.pocket.device.bridge import Bridge
from kingclub.pocket.device.opening import connect, open_club

_FOLDER = Path("/device")
"""`worker/storage.js` keeps its files in the browser's private file system."""


async def start(
    prefix: str,
    languages: Any,
    flush: Callable[[], None],
    unpack_search: Callable[[], Awaitable[None]],
) -> Bridge:
    async def load_search() -> None:
        await unpack_search()
        from kingclub.bots.kernel.wasm import load_kernel
        from kingclub.bots.search.backend import install_kernel

        install_kernel(load_kernel())

    app = open_club(_FOLDER, connect(_FOLDER), list(languages), flush, load_search)
    bridge = Bridge(app, prefix)
    await bridge.start()
    gc.freeze()
    gc.enable()
    return bridge
