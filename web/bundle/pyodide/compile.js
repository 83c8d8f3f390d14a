// Compiles the engine and the standard modules that it uses, and prints the files as JSON.
// Bytecode works on only one Python version, so this uses the same Pyodide as the site.
// Usage: node compile.js MICROPIP_WHEEL ENGINE_WHEEL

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

  // Start Python as the quick start does, but with the whole library, to see which modules load.
  const stdLibURL = join(dirname(wheelPath), "sources.zip");
  await writeFile(stdLibURL, sources);
  const quick = await startPython(loadPyodide, { indexURL, stdLibURL });
  const used = quick.runPython(`${await script("survey.py")}\nfiles_in_use()`);

  // Compiling in a fresh interpreter with a fixed hash seed makes the bytecode reproducible.
  // Column numbers for tracebacks are left out, because they are large. Line numbers stay.
  const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
  const compiler = await loadPyodide({ indexURL, env });
  compiler.FS.writeFile("/tmp/sources.zip", sources);
  process.stdout.write(compiler.runPython(`${await script("bytecode.py")}\ncompile_all`)(used));
}

main().catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
