// Usage: node compile.js MICROPIP_WHEEL ENGINE_WHEEL. Prints the quick start's library as JSON.
// Bytecode belongs to one Python version, so the Pyodide that will run it compiles it.

import { readFile, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";
import { startPython } from "../../src/engine/python.js";

const [micropipPath, wheelPath] = process.argv.slice(2);
// Pyodide would guess its folder from a stack trace, which goes wrong in a path with parentheses.
const indexURL = fileURLToPath(new URL("../../node_modules/pyodide/", import.meta.url));
/** @param {string | URL} path */
const bytes = async (path) => new Uint8Array(await readFile(path)).buffer;
/** @param {string} name */
const script = (name) => readFile(new URL(name, import.meta.url), "utf8");

async function main() {
  const [micropip, wheel] = await Promise.all([micropipPath, wheelPath].map(bytes));
  const installation = { micropip, wheel, wheelName: basename(wheelPath) };
  const plain = await startPython(loadPyodide, { indexURL }, installation);
  const gather = plain.runPython(`${await script("gather.py")}\ngather`);
  const sources = plain.FS.readFile(gather(await script("../../src/engine/sitecustomize.py")));

  // The quick start, but from sources and with nothing left out, shows which modules it needs.
  const stdLibURL = join(dirname(wheelPath), "sources.zip");
  await writeFile(stdLibURL, sources);
  const quick = await startPython(loadPyodide, { indexURL, stdLibURL });
  const used = quick.runPython(`${await script("survey.py")}\nfiles_in_use()`);

  // A fresh interpreter with a fixed hash seed gives the same bytes whatever the engine holds.
  // Tracebacks keep their line numbers, but lose the columns, which are a large part of bytecode.
  const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
  const compiler = await loadPyodide({ indexURL, env });
  compiler.FS.writeFile("/tmp/sources.zip", sources);
  process.stdout.write(compiler.runPython(`${await script("bytecode.py")}\ncompile_all`)(used));
}

main().catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
