// Usage: node runtime.mjs LIBRARY TESTS SCRIPT. Makes the quick start on the whole interpreter, and
// prints what the script's `main(start_milliseconds)` returns.

import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { loadPyodide } from "../../web/node_modules/pyodide/pyodide.mjs";
import { startPython } from "../../web/src/engine/python.js";

const [stdLibURL, tests, script] = process.argv.slice(2);
// Pyodide would guess its folder from a stack trace, which goes wrong in a path with parentheses.
const indexURL = fileURLToPath(new URL("../../web/node_modules/pyodide/", import.meta.url));

try {
  const begun = performance.now();
  const pyodide = await startPython(loadPyodide, { indexURL, stdLibURL });
  const milliseconds = performance.now() - begun;
  pyodide.mountNodeFS("/project/tests", tests);
  pyodide.mountNodeFS("/project/given", dirname(stdLibURL));
  // Last on the path, for what the script itself imports.
  pyodide.FS.writeFile("/stock.zip", readFileSync(`${indexURL}python_stdlib.zip`));
  pyodide.pyimport("sys").path.append("/stock.zip");
  console.log(pyodide.runPython(`${script}\nmain`)(milliseconds));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
