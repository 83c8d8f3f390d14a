// Starts one worker with Python in it, and reports how it fares. `state/workers.js` decides on more.

import { built } from "../platform/built.js";
import { randomHex } from "../platform/hex.js";
import { saveSetting } from "../platform/settings.js";
import { cacheDownloads, runtimeFile, scriptUrl } from "./files.js";
import { StartError } from "./start-error.js";

/** @import {Request} from "../protocol.js" */
/** @import {Message, Start} from "../state/state.js" */

/**
 * @typedef {object} Python
 * @property {(request: Request) => Promise<any>} ask One at a time. A dead worker never answers.
 * @property {() => boolean} isAlive
 */
/** @typedef {(start: Start, dispatch: (message: Message) => void) => Python} StartPython */

const ANSWER_SECONDS = 10;
const QUICK_FILES = ["wasm", "library"];
const PLAIN_FILES = ["plain_wasm", "plain_library", "micropip", "wheel"];

/** A start has no deadline, since a slow device cannot be told from one that hangs.
 * @type {StartPython} */
export function startPython(start, dispatch) {
  /** From its creation to its death. @type {Worker | undefined} */
  let worker;
  /** Takes the answer to the request in hand. @type {(response: unknown) => void} */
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
    // The worker reads its script while the page compiles the interpreter.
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
        // A worker that is killed fires no event, but it does let go of its lock.
        navigator.locks.request(lock, () => reportDeath(false));
      } else {
        URL.revokeObjectURL(url);
        // A device that starts slowly also answers slowly.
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

  /** One death may be noticed in several ways, but is reported once. @param {boolean} hasThrown */
  function reportDeath(hasThrown) {
    if (!worker) return;
    stop();
    dispatch({ type: "worker_died", hasThrown });
  }

  /** @type {Python["ask"]} */
  function ask(request) {
    worker?.postMessage(JSON.stringify(request));
    // Ticks are counted, not the time, so that a phone which slept does not wake to a restart.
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

/** Until the next release, but only once the plain start's files are there for a visit offline. */
function keepToThePlainStart() {
  cacheDownloads().then(() => saveSetting("plain", built.release), console.error);
}
