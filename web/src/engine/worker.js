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

// Held for as long as this worker lives, so that the page notices its death.
const holdLock = () => new Promise(() => postMessage({ hasLock: true }));
navigator.locks?.request(self.name, holdLock).catch(() => {});

self.onmessage = ({ data }) => start(data).catch(reportError);

/** Pyodide asks for these two files by name. They are already here, and no other may be fetched.
 * @type {(module: WebAssembly.Module, stdlib: ArrayBuffer) => void} */
function supply(module, stdlib) {
  globalThis.fetch = async (url) => {
    if (`${url}` === `${HOME}python_stdlib.zip`) return new Response(stdlib);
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

/** @param {{wasm: WebAssembly.Module, stdlib: ArrayBuffer, language?: ArrayBuffer,
 *   engine: import("./python.js").EngineFiles, wheelName: string}} files */
async function start({ wasm, stdlib, language, engine, wheelName }) {
  supply(wasm, stdlib);
  const options = { indexURL: HOME, lockFileContents: lock, createPyodideModule };
  const { pyodide, installed } = await startPython(loadPyodide, options, engine, wheelName);
  if (language) {
    const use = "from mastermind.text import use_language; use_language(bytes(catalog))";
    pyodide.runPython(use, { globals: pyodide.toPy({ catalog: new Uint8Array(language) }) });
  }
  const handle = pyodide.pyimport("mastermind.page.bridge").handle;

  self.onmessage = ({ data }) => {
    try {
      postMessage(handle(data));
    } catch (error) {
      // Python survives its own exceptions. After any other, the page starts a new worker.
      if (!(error instanceof pyodide.ffi.PythonError)) throw error;
      console.error(error);
      postMessage(JSON.stringify({ error: error.type }));
    }
  };
  postMessage({ installed, startSeconds: performance.now() / 1000 });
}
