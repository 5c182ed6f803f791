"""Which kernel the search runs on: numba's, unless this home has installed another."""

from importlib import import_module

from kingclub.bots.kernel.interface import Kernel

_installed: Kernel | None = None


def install_kernel(backend: Kernel) -> None:
    global _installed
    _installed = backend


def kernel() -> Kernel:
    global _installed
    if _installed is None:
        _installed = import_module("kingclub.bots.kernel.native").KERNEL
    return _installed
