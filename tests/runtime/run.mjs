// Usage: node run.mjs DIST ROOT. Starts Python from the built files, as the page does, and runs the
// unit tests in it.

import { readdirSync, readFileSync } from "node:fs";
import { startPython } from "../../web/engine/python.js";
import { loadPyodide } from "../../web/node_modules/pyodide/pyodide.mjs";

const [dist, root] = process.argv.slice(2);
const nameOf = (start) => readdirSync(`${dist}/assets`).find((name) => name.startsWith(start));
const pathOf = (start) => `${dist}/assets/${nameOf(start)}`;

try {
  const pyodide = await startPython(
    loadPyodide,
    { stdLibURL: pathOf("python_stdlib") },
    {
      micropip: readFileSync(pathOf("micropip")),
      wheel: readFileSync(pathOf("mastermind")),
      wheelName: nameOf("mastermind"),
    },
  );
  pyodide.mountNodeFS("/project/tests", `${root}/tests`);
  console.log(pyodide.runPython(`${readFileSync(`${root}/tests/runtime/runner.py`)}\nrun_all()`));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
