/** Compiles Python modules with Pyodide's own compiler: `node compile.mjs RUNTIME JOBS`. */

import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [runtime, jobs] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")).href);
const pyodide = await loadPyodide();

// A .pyc with no source beside it needs only the magic number in its header of 16 bytes.
const compile = pyodide.runPython(`
import importlib.util, marshal

def compiled(name, source):
    code = compile(source, name, "exec", dont_inherit=True, optimize=2)
    return importlib.util.MAGIC_NUMBER.ljust(16, b"\\0") + marshal.dumps(code)

compiled`);

for (const { name, source, target } of JSON.parse(readFileSync(jobs, "utf8"))) {
  const bytecode = compile(name, source);
  writeFileSync(`${target}.${process.pid}`, bytecode.toJs());
  renameSync(`${target}.${process.pid}`, target);
  bytecode.destroy();
}
