"""The pocket app's kernel: WebAssembly that `scripts/build_wasm_kernel.py` builds."""

import ctypes
import hashlib
import struct
from functools import partial
from pathlib import Path
from types import SimpleNamespace
from typing import Any, cast

import numpy as np

from kingclub.bots.kernel.interface import ENTRY_POINTS, Kernel

_FOLDER = Path(__file__).parent
MODULE_FILE = _FOLDER / "kernel.wasm"
DIGEST_FILE = _FOLDER / "kernel.wasm.source"
"""The digest of the source that the module was built from."""


def source_digest() -> str:
    sources = sorted(file for file in _FOLDER.glob("*.py") if file.name != "wasm.py")
    texts = "".join(file.read_text(encoding="utf-8") for file in sources)
    return hashlib.sha256(texts.encode()).hexdigest()


def load_kernel() -> Kernel:
    module = ctypes.CDLL(str(MODULE_FILE))
    calls = {name: partial(_call, module[name]) for name in ENTRY_POINTS}
    return cast(Kernel, SimpleNamespace(**calls))


def _call(function: Any, *arguments: object) -> None:
    slots: list[int] = []
    _flatten(arguments, slots)
    if function(struct.pack(f"<{len(slots)}q", *slots)):
        raise RuntimeError("The kernel failed")


def _flatten(values: tuple[Any, ...], slots: list[int]) -> None:
    """As numba passes arguments: a tuple by its fields, and an array by those of its header."""
    for value in values:
        if isinstance(value, np.ndarray):
            address = value.__array_interface__["data"][0]
            slots += (0, 0, value.size, value.itemsize, address, *value.shape, *value.strides)
        elif isinstance(value, tuple):
            _flatten(value, slots)
        elif isinstance(value, float):
            slots += struct.unpack("<q", struct.pack("<d", value))
        else:
            slots.append(value)
