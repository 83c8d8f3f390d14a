// Prints where stock Pyodide has its stack and its CJK tables, and how many functions it imports.

import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

const indexURL = fileURLToPath(new URL("../../node_modules/pyodide/", import.meta.url));
const pyodide = await loadPyodide({ indexURL });
const exported = Object(pyodide)._module;
const module = await WebAssembly.compile(await readFile(`${indexURL}pyodide.asm.wasm`));
const imported = WebAssembly.Module.imports(module).filter(
  ({ kind }) => kind === "function",
).length;
const script = await readFile(new URL("cjk_tables.py", import.meta.url), "utf8");
const cjk = JSON.parse(pyodide.runPython(`${script}\ntables()`));
console.log(JSON.stringify({ stack_end: exported._emscripten_stack_get_end(), imported, cjk }));
