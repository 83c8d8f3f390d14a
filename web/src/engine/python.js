// The two ways to start Python with the engine in it. The build runs this same code under Node.

/** @import {loadPyodide, PyodideAPI} from "pyodide" */
/** @typedef {{micropip: ArrayBuffer, wheel: ArrayBuffer, wheelName: string}} Installation */

/**
 * The plain start has an `installation` to make. The quick one has its result in its library.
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
  // What is alive by now stays, so the collector need not look at it again.
  const collector = pyodide.pyimport("gc");
  collector.freeze();
  collector.enable();
  return pyodide;
}
