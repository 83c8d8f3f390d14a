// Starts Pyodide and imports the game's engine, for both the quick and the plain start
// (docs/starting.md). The build runs this same code under Node.

/** @import {loadPyodide, PyodideAPI} from "pyodide" */
/** @typedef {{micropip: ArrayBuffer, wheel: ArrayBuffer, wheelName: string}} Installation */

/**
 * Starts Python and returns it, with the engine imported. The plain start passes an `installation`,
 * from which micropip installs the engine. The quick start passes none, because its library already
 * contains the engine.
 * @param {typeof loadPyodide} load
 * @param {Parameters<typeof loadPyodide>[0]} options Where the interpreter's own files are.
 * @param {Installation} [installation]
 * @returns {Promise<PyodideAPI>}
 */
export async function startPython(load, options, installation) {
  const pyodide = await load(options);
  if (installation) {
    const { micropip, wheel, wheelName } = installation;
    pyodide.FS.writeFile("/lib/micropip.zip", new Uint8Array(micropip));
    pyodide.FS.writeFile(`/tmp/${wheelName}`, new Uint8Array(wheel));
    pyodide.pyimport("sys").path.append("/lib/micropip.zip");
    await pyodide
      .pyimport("micropip")
      .install.callKwargs(`emfs:/tmp/${wheelName}`, { deps: false });
  }
  pyodide.pyimport("mastermind.page.bridge");
  // The objects made during the start are needed for good, so the garbage collector can skip them.
  const collector = pyodide.pyimport("gc");
  collector.freeze();
  collector.enable();
  return pyodide;
}
