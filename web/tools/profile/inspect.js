// Prints where stock Pyodide has its stack and its CJK tables, and the functions that lead to those.

import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

const indexURL = fileURLToPath(new URL("../../node_modules/pyodide/", import.meta.url));
const pyodide = await loadPyodide({ indexURL });
const exported = Object(pyodide)._module;
const module = await WebAssembly.compile(await readFile(`${indexURL}pyodide.asm.wasm`));
const imported = WebAssembly.Module.imports(module).filter(({ kind }) => kind === "function");
// An exported function is named by its index, which counts the imported ones too.
const gates = Object.keys(exported)
  .filter((name) => /^_PyInit__(codecs_\w+|multibytecodec)$/.test(name))
  .map((name) => Number(exported[name].name) - imported.length);
const script = await readFile(new URL("cjk_tables.py", import.meta.url), "utf8");
const unread = JSON.parse(pyodide.runPython(`${script}\ntables()`));
console.log(JSON.stringify({ stack_end: exported._emscripten_stack_get_end(), gates, unread }));
