"""The WebAssembly kernel is built from today's source, and gets its arguments as numba expects."""

import struct

import numpy as np

from kingclub.bots.kernel import wasm


def test_the_module_is_built_from_the_present_source():
    built_from = wasm.DIGEST_FILE.read_text(encoding="ascii").strip()
    assert built_from == wasm.source_digest(), "run scripts/build_wasm_kernel.py"


def test_arguments_are_flattened_into_slots():
    array, slots = np.zeros((2, 3), np.float32), []
    wasm._flatten(((7, -1), array, 0.5), slots)
    half = struct.unpack("<q", struct.pack("<d", 0.5))[0]
    assert slots == [7, -1, 0, 0, 6, 4, array.ctypes.data, 2, 3, 12, 4, half]
