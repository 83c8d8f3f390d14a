// Starts one worker with Python in it, and reports when it has started, failed to start or died.
// `state/workers.js` decides whether to start another.

import { built } from "../platform/built.js";
import { randomHex } from "../platform/hex.js";
import { saveSetting } from "../platform/settings.js";
import { cacheDownloads, runtimeFile, scriptUrl } from "./files.js";
import { StartError } from "./start-error.js";

/** @import {Request} from "../protocol.js" */
/** @import {Message, Start} from "../state/state.js" */

/**
 * @typedef {object} Python
 * @property {(request: Request) => Promise<any>} ask Sends a request. Only one may be open at a
 *   time. If the worker dies, the promise never settles.
 * @property {() => boolean} isAlive
 */
/** @typedef {(start: Start, dispatch: (message: Message) => void) => Python} StartPython */

const ANSWER_SECONDS = 10;
const QUICK_FILES = ["wasm", "library"];
const PLAIN_FILES = ["plain_wasm", "plain_library", "micropip", "wheel"];

/**
 * Gets the runtime's files, and starts Python in a new worker. The start has no time limit, because
 * a slow device looks the same as one that hangs.
 * @type {StartPython}
 */
export function startPython(start, dispatch) {
  /**
   * The worker. This is undefined before it is created and after it dies.
   * @type {Worker | undefined}
   */
  let worker;
  /**
   * Resolves the promise of the request that Python is answering.
   * @type {(response: unknown) => void}
   */
  let resolve = () => {};
  let answerSeconds = ANSWER_SECONDS;
  /** @type {ReturnType<typeof setInterval>} */
  let watchdog;

  async function begin() {
    if (location.protocol === "file:") throw new StartError("file");
    if (typeof WebAssembly !== "object") throw new StartError("wasm");
    const names = start === "quick" ? QUICK_FILES : PLAIN_FILES;
    const arriving = ["worker", "language", ...names].map(
      (name) => built.runtime[name] && runtimeFile(name),
    );
    const [script, language, wasm, library, micropip, wheel] = await Promise.all(arriving);
    // Create the worker first, so that it loads its script while the page compiles the interpreter.
    spawn(script);
    const installation = wheel && { micropip, wheel, wheelName: built.wheel_name };
    const compiled = await WebAssembly.compile(wasm);
    worker?.postMessage({ wasm: compiled, library, language, installation });
  }

  /** @param {ArrayBuffer} script */
  function spawn(script) {
    const url = scriptUrl(script);
    const lock = `mastermind:worker:${randomHex(8)}`;
    worker = new Worker(url, { name: lock });
    worker.onerror = () => reportDeath(true);
    worker.onmessage = ({ data }) => {
      if (typeof data === "string") {
        clearInterval(watchdog);
        resolve(JSON.parse(data));
      } else if (data.hasLock) {
        // A worker that the system kills fires no event. But its lock is released, so getting that
        // lock means that the worker has died.
        navigator.locks.request(lock, () => reportDeath(false));
      } else {
        URL.revokeObjectURL(url);
        // A device that starts slowly also answers slowly, so allow it more time for each answer.
        answerSeconds = Math.max(ANSWER_SECONDS, data.startSeconds);
        if (start !== "quick") keepToThePlainStart();
        dispatch({ type: "worker_started" });
      }
    };
  }

  function stop() {
    clearInterval(watchdog);
    worker?.terminate();
    worker = undefined;
  }

  /**
   * Stops the worker and reports its death. Only the first call counts, because the same death can
   * be noticed in several ways.
   * @param {boolean} hasThrown
   */
  function reportDeath(hasThrown) {
    if (!worker) return;
    stop();
    dispatch({ type: "worker_died", hasThrown });
  }

  /** @type {Python["ask"]} */
  function ask(request) {
    worker?.postMessage(JSON.stringify(request));
    // Count the timer's ticks and not the time on the clock. Otherwise a phone that slept would
    // seem to have timed out, and Python would be restarted.
    let seconds = 0;
    watchdog = setInterval(() => {
      seconds += 1;
      if (seconds >= answerSeconds) reportDeath(false);
    }, 1000);
    return new Promise((answer) => {
      resolve = answer;
    });
  }

  begin().catch((error) => {
    stop();
    dispatch({
      type: "start_failed",
      failure: error instanceof StartError ? error.failure : "engine",
    });
  });
  return { ask, isAlive: () => worker !== undefined };
}

/**
 * Makes later visits use the plain start (the whole of Pyodide) until the next release. The choice
 * is saved only after its files are cached, so that an offline visit can still start.
 */
function keepToThePlainStart() {
  cacheDownloads().then(() => saveSetting("plain", built.release), console.error);
}
