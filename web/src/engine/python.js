// Starts Python with the engine in it. The build runs this same code under Node, to learn which
// modules it needs.

/** @import {loadPyodide, PyodideAPI} from "pyodide" */

const INSTALL = `
import marshal, os, site, sys
sys.path.append("/lib/micropip.zip")
import micropip
await micropip.install("emfs:/tmp/" + wheel, deps=False)
files = {}
for folder, _, names in os.walk(site.getsitepackages()[0]):
    for name in names:
        with open(f"{folder}/{name}", "rb") as file:
            files[file.name] = file.read()
with open("/tmp/installed", "wb") as copy:
    marshal.dump(files, copy)
del files
`;
const RESTORE = `
import marshal, os
with open("/tmp/installed", "rb") as copy:
    for path, data in marshal.loads(copy.read()).items():
        os.makedirs(os.path.dirname(path), exist_ok=True)
        with open(path, "wb") as file:
            file.write(data)
`;
// What is alive by now stays, so the collector need not look at it again.
const IMPORT = `
import gc, mastermind.page.bridge
gc.freeze()
gc.enable()
`;

/** What micropip installed on an earlier visit, or else what it needs to do so.
 * @typedef {{installed: ArrayBuffer} | {micropip: ArrayBuffer, wheel: ArrayBuffer}} EngineFiles */

/**
 * @param {typeof loadPyodide} load
 * @param {Parameters<typeof loadPyodide>[0]} options Where the interpreter's own files are.
 * @param {EngineFiles} files
 * @param {string} wheelName
 * @returns {Promise<{pyodide: PyodideAPI, installed?: Uint8Array}>} `installed` if it is new.
 */
export async function startPython(load, options, files, wheelName) {
  /** For `sitecustomize.py`. @type {Record<string, string>} */
  const env = "installed" in files ? { ENGINE_IS_INSTALLED: "1" } : {};
  const pyodide = await load({ ...options, env });
  const { FS } = pyodide;
  let installed;
  if ("installed" in files) {
    FS.writeFile("/tmp/installed", new Uint8Array(files.installed));
    pyodide.runPython(RESTORE + IMPORT);
  } else {
    FS.writeFile("/lib/micropip.zip", new Uint8Array(files.micropip));
    FS.writeFile(`/tmp/${wheelName}`, new Uint8Array(files.wheel));
    const globals = pyodide.toPy({ wheel: wheelName });
    await pyodide.runPythonAsync(INSTALL + IMPORT, { globals });
    installed = FS.readFile("/tmp/installed");
  }
  FS.unlink("/tmp/installed");
  return { pyodide, installed };
}
