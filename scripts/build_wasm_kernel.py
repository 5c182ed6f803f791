"""Compiles the bots' kernel for the pocket app, from the code that numba compiles for the server.

Run it after any change in `bots/kernel/`. It needs `wasm-ld`, which comes with LLVM's lld.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from llvmlite import binding as llvm

from kingclub.bots.kernel.interface import ENTRY_POINTS
from kingclub.bots.kernel.wasm import DIGEST_FILE, MODULE_FILE, source_digest
from kingclub.bots.kernel_cache import CACHE_VARIABLE

_TRIPLE = "wasm32-unknown-emscripten"
_PORTABLE = {
    "NUMBA_CPU_NAME": "generic",
    "NUMBA_CPU_FEATURES": "",
    "NUMBA_LOOP_VECTORIZE": "0",
    "NUMBA_SLP_VECTORIZE": "0",
}
_SLOT_BYTES = 8


def compiled_entry_points(cache: str) -> dict[str, Any]:
    """numba reads its settings when it is imported, and shows no IR for code from a cache."""
    os.environ.update(_PORTABLE | {CACHE_VARIABLE: cache})
    from kingclub.bots.kernel.native import KERNEL
    from kingclub.bots.search.warmup import warm_up

    warm_up()
    return {name: getattr(KERNEL, name) for name in ENTRY_POINTS}


def exported(name: str, dispatcher: Any) -> Any:
    """The entry point's module, with a function that reads the arguments from a row of slots."""
    [(signature, result)] = dispatcher.overloads.items()
    module = llvm.parse_assembly(dispatcher.inspect_llvm(signature))
    core = module.get_function(result.fndesc.mangled_name)
    # The first two are numba's places for a result and an exception.
    types = [str(argument.type) for argument in core.arguments][2:]
    loads = "\n".join(
        f"%at{index} = getelementptr i8, ptr %slots, i32 {index * _SLOT_BYTES}\n"
        f"%value{index} = load {kind}, ptr %at{index}"
        for index, kind in enumerate(types)
    )
    values = ", ".join(f"{kind} %value{index}" for index, kind in enumerate(types))
    wrapper = f"""
        declare i32 @"{core.name}"(ptr, ptr, {", ".join(types)})
        define i32 @{name}(ptr %slots) {{
            %unused = alloca i64
            {loads}
            %status = call i32 @"{core.name}"(ptr %unused, ptr %unused, {values})
            ret i32 %status
        }}"""
    outer = llvm.parse_assembly(wrapper)
    outer.triple, outer.data_layout = module.triple, module.data_layout
    module.link_in(outer)
    return module


def object_code(module: Any, name: str) -> bytes:
    target = llvm.Target.from_triple(_TRIPLE)
    machine = target.create_target_machine(features="+simd128", opt=3, reloc="pic")
    module.triple, module.data_layout = _TRIPLE, str(machine.target_data)
    for value in (*module.functions, *module.global_variables):
        if not value.is_declaration and value.name != name:
            value.linkage = "internal"
    tuning = llvm.create_pipeline_tuning_options(speed_level=3)
    tuning.loop_vectorization = tuning.slp_vectorization = False
    builder = llvm.create_pass_builder(machine, tuning)
    builder.getModulePassManager().run(module, builder)
    code: bytes = machine.emit_object(module)
    return code


def main() -> None:
    linker = shutil.which("wasm-ld") or sys.exit("wasm-ld is missing. Install LLVM's lld.")
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    with tempfile.TemporaryDirectory() as folder:
        objects = {name: Path(folder) / f"{name}.o" for name in ENTRY_POINTS}
        for name, dispatcher in compiled_entry_points(folder).items():
            objects[name].write_bytes(object_code(exported(name, dispatcher), name))
        options = ["-shared", "--experimental-pic", "--strip-all", "-o", str(MODULE_FILE)]
        exports = [f"--export={name}" for name in ENTRY_POINTS]
        subprocess.run([linker, *options, *exports, *objects.values()], check=True)
    MODULE_FILE.chmod(0o644)
    DIGEST_FILE.write_text(source_digest() + "\n", encoding="ascii", newline="\n")
    print(f"{MODULE_FILE.name}: {MODULE_FILE.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
