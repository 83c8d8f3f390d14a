// The worker: takes the runtime's files from the page, starts Python, then answers JSON with JSON.

import "./quirks.js";
import { loadPyodide } from "pyodide";
// @ts-expect-error It has no types.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { startPython } from "./python.js";

/** Filled in by the build. @type {{lock: any}} */
// @ts-expect-error
const { lock } = BUILT;
const HOME = "runtime:/";

/** The worker holds a lock for as long as it lives, so that the page notices its death. Python's
 * start leaves no pause in which to report that lock, so the start waits for it.
 * @type {Promise<unknown>} */
const lockSettled = new Promise((resolve) => {
  const hold = () => new Promise(() => resolve(postMessage({ hasLock: true })));
  if (navigator.locks) navigator.locks.request(self.name, hold).catch(resolve);
  else resolve(null);
});

// A trap while Emscripten sets up its runtime is only an unhandled rejection. As an error it
// reaches the page, which would otherwise wait for ever.
self.onunhandledrejection = ({ reason }) => reportError(reason);

self.onmessage = ({ data }) => lockSettled.then(() => start(data)).catch(reportError);

/** Pyodide asks for these two files by name. They are already here, and no other may be fetched.
 * @type {(module: WebAssembly.Module, library: ArrayBuffer) => void} */
function supply(module, library) {
  globalThis.fetch = async (url) => {
    if (`${url}` === `${HOME}python_stdlib.zip`) return new Response(library);
    if (`${url}` !== `${HOME}pyodide.asm.wasm`) throw new TypeError(`Not a runtime file: ${url}`);
    return new Response();
  };
  WebAssembly.instantiateStreaming = (_, imports) => {
    const made = WebAssembly.instantiate(module, imports);
    // Pyodide swallows a failure here, and then never settles.
    made.catch(reportError);
    return made.then((instance) => ({ module, instance }));
  };
}

/** @param {{wasm: WebAssembly.Module, library: ArrayBuffer, language?: ArrayBuffer,
 *   installation?: import("./python.js").Installation}} files */
async function start({ wasm, library, language, installation }) {
  supply(wasm, library);
  const options = { indexURL: HOME, lockFileContents: lock, createPyodideModule };
  const pyodide = await startPython(loadPyodide, options, installation);
  if (language) {
    pyodide.pyimport("mastermind.text").use_language(pyodide.toPy(new Uint8Array(language)));
  }
  const { handle } = pyodide.pyimport("mastermind.page.bridge");

  self.onmessage = ({ data }) => {
    try {
      postMessage(handle(data));
    } catch (error) {
      // Python survives its own exceptions. After a trap or a missing module the page starts anew.
      const { type } = Object(error);
      const isPythons = error instanceof pyodide.ffi.PythonError;
      if (!isPythons || type === "ModuleNotFoundError") throw error;
      console.error(error);
      postMessage(JSON.stringify({ error: type }));
    }
  };
  postMessage({ startSeconds: performance.now() / 1000 });
}
