"""How kernel functions are compiled."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
from numba.extending import intrinsic

from kingclub.bots.kernel_cache import cache_folder

_Function = TypeVar("_Function", bound=Callable[..., Any])
_njit: Any = numba.njit

# Counting references to arrays would cost more than the work, so the kernel allocates nothing.
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def inlined(function: _Function) -> _Function:
    """A small step, which only other kernel functions call."""
    step = _njit(forceinline=True, no_cpython_wrapper=True, **_OPTIONS)
    return cast(_Function, step(function))


def compiled(function: _Function) -> _Function:
    """A larger step, which only other kernel functions call."""
    # Left unsaid, inlining would be inherited from whichever caller is compiled first.
    step = _njit(forceinline=False, no_cpython_wrapper=True, **_OPTIONS)
    return cast(_Function, step(function))


def inlined_natively(function: _Function) -> _Function:
    """A large step whose copies are faster on a real processor, but slower in WebAssembly."""
    settings: Any = numba.config
    return compiled(function) if settings.CPU_NAME == "generic" else inlined(function)


def entry_point(function: _Function) -> _Function:
    """Called from Python. It lets go of the GIL, and is cached with all that it calls."""
    dispatcher = _njit(nogil=True, **_OPTIONS)(function)
    if folder := cache_folder():
        settings: Any = numba.config
        usual, settings.CACHE_DIR = settings.CACHE_DIR, str(folder)
        try:
            dispatcher.enable_caching()
        finally:
            settings.CACHE_DIR = usual
    return cast(_Function, dispatcher)


def instruction(definition: Callable[..., Any]) -> Callable[..., Any]:
    """An operation spelled out in LLVM's terms, which are the same on every processor."""
    untyped: Any = intrinsic
    return cast(Callable[..., Any], untyped(definition))
