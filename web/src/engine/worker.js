// The worker in which Python runs. Its first message brings the runtime's files, from which it
// starts Python. Each later message is a request in JSON, which it answers in JSON.

import "./quirks.js";
import { loadPyodide } from "pyodide";
// @ts-expect-error This module has no type declarations.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { startPython } from "./python.js";

/** The build replaces `BUILT` with its data. `lock` is Pyodide's lock file. @type {{lock: any}} */
// @ts-expect-error
const { lock } = BUILT;
const HOME = "runtime:/";

/**
 * Settles once the worker has its Web Lock, or cannot get one. The worker holds that lock for as
 * long as it lives, so that the page notices its death. Python's start waits for this promise,
 * because the start keeps the worker too busy to tell the page about the lock.
 * @type {Promise<unknown>}
 */
const lockSettled = new Promise((resolve) => {
  const hold = () => new Promise(() => resolve(postMessage({ hasLock: true })));
  if (navigator.locks) navigator.locks.request(self.name, hold).catch(resolve);
  else resolve(null);
});

// If the interpreter crashes while Emscripten sets it up, the only sign is an unhandled rejection.
// Report that as an error, which reaches the page. The page would otherwise wait for ever.
self.onunhandledrejection = ({ reason }) => reportError(reason);

self.onmessage = ({ data }) => lockSettled.then(() => start(data)).catch(reportError);

/**
 * Replaces `fetch` and `instantiateStreaming`, so that Pyodide gets the interpreter and the
 * standard library that the page has already loaded. Fetching any other file throws.
 * @type {(module: WebAssembly.Module, library: ArrayBuffer) => void}
 */
function supply(module, library) {
  globalThis.fetch = async (url) => {
    if (`${url}` === `${HOME}python_stdlib.zip`) return new Response(library);
    if (`${url}` !== `${HOME}pyodide.asm.wasm`) throw new TypeError(`Not a runtime file: ${url}`);
    return new Response();
  };
  WebAssembly.instantiateStreaming = (_, imports) => {
    const made = WebAssembly.instantiate(module, imports);
    // Pyodide ignores a failure here and then hangs, so report the failure to the page ourselves.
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
      // An ordinary Python exception is sent back as an error, and the worker goes on. A crash of
      // the interpreter or a missing module is thrown on, so that the page starts a new worker.
      const { type } = Object(error);
      const isPythons = error instanceof pyodide.ffi.PythonError;
      if (!isPythons || type === "ModuleNotFoundError") throw error;
      console.error(error);
      postMessage(JSON.stringify({ error: type }));
    }
  };
  postMessage({ startSeconds: performance.now() / 1000 });
}
